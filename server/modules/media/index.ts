export { filesOf } from './queries.ts';
export { signedUrls } from './service.ts';
export { verifiedContent, verifiedCopy } from './verified.ts';
