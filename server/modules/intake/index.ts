export { parseFields } from './fields.ts';
export { storedKey } from './idempotency.ts';
export { receive, tooLarge } from './receive.ts';
export { copyIn, receiveFile } from './receiveFile.ts';
export { type Receipt, type Upload } from './upload.ts';
