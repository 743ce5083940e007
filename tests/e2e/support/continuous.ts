import { expect } from '@playwright/test';
import { encodeWav } from '../../../server/audio/index.ts';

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
