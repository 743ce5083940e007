import { createHash } from 'node:crypto';
import { withTempDir } from '../../server/files/tempFiles.ts';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export const loseFile = (app, bytes) => app.ctx.storage.remove(sha256(bytes));

export const changeFile = (app, bytes) =>
  withTempDir(app.ctx.tempRoot, async (temp) => {
    const flipped = Buffer.from(bytes).fill(7, 100, 101);
    await app.ctx.storage.put(sha256(bytes), (await temp.save([flipped])).path);
  });
