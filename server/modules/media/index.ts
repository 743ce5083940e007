export { markDiscarded, removeDiscardedFiles } from './discard.ts';
export { durationOf, filesOf } from './queries.ts';
export { signedUrls } from './signedUrls.ts';
export { discardAbandonedUploads, storeThenCommit } from './storeUpload.ts';
export { decodedCopy, verifiedContent, verifiedCopy } from './verifiedFiles.ts';
