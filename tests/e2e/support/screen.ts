import { setTimeout as sleep } from 'node:timers/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

const doublePressMs = 400;
let lastPress;

/**
 * The console takes two quick presses on one spot for a double click. A test is quicker than a person, so this control's
 * `click` and `dblclick` first let that time pass when it is the one pressed before, or near it.
 */
export function atHumanPace(locator) {
  const paced = (press) => async (options) => {
    const { x, y, again } = await locator.evaluate((element) => {
      const again = window.lastPressed === element;
      window.lastPressed = element;
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, again };
    });
    if (lastPress && (again || Math.hypot(x - lastPress.x, y - lastPress.y) < 60))
      await sleep(Math.max(0, lastPress.at + doublePressMs - Date.now()));
    await press.call(locator, options);
    lastPress = { x, y, at: Date.now() };
  };
  return Object.assign(locator, { click: paced(locator.click), dblclick: paced(locator.dblclick) });
}

export const button = (scope, name) => atHumanPace(scope.getByRole('button', { name, exact: true }));
export const heading = (page, name) => page.getByRole('heading', { name, level: 1 });
export const toast = (page, text) =>
  page
    .locator('[data-rht-toaster]')
    .getByText(text, { exact: typeof text === 'string' })
    .first();
export const rows = (scope) => scope.locator('tbody tr');
export const rowOf = (page, id) => page.getByRole('row').filter({ hasText: id.slice(0, 8) });

/** A list's address with these filters. */
export const filtered = (path, filter) => `${path}?filter=${encodeURIComponent(JSON.stringify(filter))}`;

export async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
  await expect(page.getByRole('listbox')).toBeHidden();
}

/** Makes the calls whose path matches fail: with a status and a body, or as 'offline'. Gives a way to stop. */
export async function failCall(page, pattern, answer = { status: 500, json: {} }) {
  const matches = ({ pathname }) => pathname.startsWith('/api/v1/') && pattern.test(pathname);
  await page.route(matches, (route) => (answer === 'offline' ? route.abort() : route.fulfill(answer)));
  return () => page.unroute(matches);
}

/** Runs axe in both themes, and checks that nothing is wider than a phone. */
export async function expectAccessible(page) {
  await expect(page.getByText('Loading...')).toHaveCount(0);
  const desktop = page.viewportSize();
  for (const [colorScheme, size] of [
    ['dark', { width: 390, height: 844 }],
    ['light', desktop],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(size);
    await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState !== 'running'),
    );
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
  }
}
