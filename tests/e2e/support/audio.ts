import { expect } from '@playwright/test';
import { button } from './screen.ts';

export const audioState = (page) =>
  page.locator('audio[src]').evaluate(({ currentTime, paused, playbackRate, played }) => ({
    currentTime,
    paused,
    playbackRate,
    playedTo: played.length ? played.end(played.length - 1) : 0,
  }));

/** Presses Play and waits until the browser has played beyond `seconds`. */
export async function playPast(page, seconds = 0) {
  await button(page, 'Play').click();
  await expect
    .poll(async () => (await audioState(page)).playedTo, { intervals: [50] })
    .toBeGreaterThan(seconds);
}

export async function clickWaveform(page, fraction) {
  const waveform = page.getByRole('slider', { name: 'Position' });
  const { width, height } = await waveform.boundingBox();
  await waveform.click({ position: { x: width * fraction, y: height / 2 } });
}
