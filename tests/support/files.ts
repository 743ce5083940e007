import { createHash } from 'node:crypto';
import { withTempDir } from '../../server/files/tempFiles.ts';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export const loseFile = (app, bytes) => app.ctx.storage.remove(sha256(bytes));

/** Flips one bit of a stored file, so that it differs whatever it held. */
export const changeFile = (app, bytes) =>
  withTempDir(app.ctx.tempRoot, async (temp) => {
    const flipped = Buffer.from(bytes);
    flipped[100] ^= 1;
    await app.ctx.storage.put(sha256(bytes), (await temp.save([flipped])).path);
  });
