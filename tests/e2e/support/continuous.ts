import { expect } from '@playwright/test';
import { encodeWav } from '../../../server/audio/index.ts';
import { tone } from '../../support/client.ts';

export const decisions = /\/api\/.*\/(review|undo)$/;
export const notes = (page) => page.getByLabel('Review notes');

/** Opens continuous review as a new reviewer who holds `count` clips. */
export async function begin({ page, server, open }, count, fields = {}, seconds = 0.6) {
  const qa = await server.addUser('qa');
  const ids = [];
  while (ids.length < count)
    ids.push(...(await server.clips(1, { to: qa, audio: tone(seconds), ...fields })));
  await open(qa, '/qa/review');
  await expectClip(page, ids[0]);
  return { qa, ids };
}

export const unsent = (page, count) =>
  page.getByRole('banner').getByRole('button', { name: `${count} unsent` });
export const expectAllSent = (page) =>
  expect(page.getByRole('banner').getByText('unsent')).toHaveCount(0, { timeout: 30_000 });
export const reviewsOf = async (user) =>
  (await user.ok.get('/submission/reviews?limit=100&sort_order=asc')).data;

/** Waits until this clip is on screen and can be approved. */
export async function expectClip(page, id) {
  await expect(page.getByRole('region', { name: 'Metadata' })).toContainText(id);
  await expect(page.getByRole('button', { name: 'Approve', exact: true })).toBeEnabled();
  // The same key again any sooner would count as a bounce.
  await page.waitForTimeout(40);
}

/** Each audio element on the page that is not paused, by its place. */
export const sounding = (page) =>
  page.locator('audio').evaluateAll((all) => all.flatMap(({ paused }, place) => (paused ? [] : [place])));

/** A tone whose level is known. */
export const sine = (seconds, amplitude) => {
  const pitch = 0.7 + Math.random() / 10;
  return encodeWav(
    [Float32Array.from({ length: seconds * 8000 }, (_, n) => amplitude * Math.sin(n * pitch))],
    8000,
  );
};
