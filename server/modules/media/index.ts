export { filesBehind, filesOf } from './queries.ts';
export { signedUrls } from './service.ts';
export { decodedCopy, verifiedContent, verifiedCopy } from './verified.ts';
