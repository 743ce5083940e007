export { parseFields } from './fields.ts';
export { storedKey } from './idempotency.ts';
export { receive } from './receive.ts';
export { copyIn, copyRecordingIn, receiveFile } from './receiveFile.ts';
export { type Receipt, type Upload } from './upload.ts';
