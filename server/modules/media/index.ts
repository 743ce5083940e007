export { discard, removeDiscardedFiles } from './discard.ts';
export { filesBehind, filesOf } from './queries.ts';
export { signedUrls } from './signedUrls.ts';
export { discardUnfinished, storeThenCommit } from './storeUpload.ts';
export { decodedCopy, verifiedContent, verifiedCopy } from './verifiedFiles.ts';
