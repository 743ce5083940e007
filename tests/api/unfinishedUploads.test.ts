import { expect, test, vi } from 'vitest';
import { discardAbandonedUploads, removeDiscardedFiles } from '../../server/modules/media/index.ts';
import { tone } from '../support/app.ts';
import { sha256 } from '../support/files.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const stored = (bytes) => app.ctx.storage.has(sha256(bytes));

async function tidyAfter(minutes) {
  app.setTime(Date.now() + minutes * 60_000);
  await discardAbandonedUploads(app.ctx);
  await removeDiscardedFiles(app.ctx);
}

/** Runs `then` between the next upload's storing of its audio and its commit. */
function afterNextPut(then) {
  const { put } = app.ctx.storage;
  vi.spyOn(app.ctx.storage, 'put').mockImplementationOnce((...file) => put(...file).then(then));
}

async function failToUpload(audio) {
  afterNextPut(() => Promise.reject(new Error('The process is gone.')));
  expect((await app.admin.upload({ audio })).status).toBe(500);
}

test('the file of an upload that never committed goes after an hour, unless it was sent again', async () => {
  const [abandoned, resent, whole] = [tone(), tone(), tone()];
  await failToUpload(abandoned);
  await failToUpload(resent);
  for (const audio of [resent, whole]) await app.admin.ok.upload({ audio });
  const left = () => Promise.all([abandoned, resent, whole].map(stored));

  await tidyAfter(59);
  expect(await left()).toEqual([true, true, true]);
  await tidyAfter(61);
  expect(await left()).toEqual([false, true, true]);
  expect((await app.run('verify', {})).problems).toEqual([]);
});

test('an upload that is only slow keeps its file', async () => {
  const audio = tone();
  let meanwhile;
  afterNextPut(async () => {
    await tidyAfter(61);
    meanwhile = await stored(audio);
  });
  await app.admin.ok.upload({ audio });
  expect([meanwhile, await stored(audio)]).toEqual([false, true]);
});
