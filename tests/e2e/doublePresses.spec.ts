import { begin, expectAllSent, expectClip, reviewsOf } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

/** Sends input that carries its own times, so that a busy machine cannot stretch the gaps. */
async function inputOf(page) {
  const browser = await page.context().newCDPSession(page);
  const centreOf = async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const timesOf = (offsets) => offsets.map((ms) => (Date.now() - offsets.at(-1) + ms) / 1000);
  return {
    async click(control, offsets) {
      const at = { ...(await centreOf(control)), button: 'left', clickCount: 1 };
      for (const timestamp of timesOf(offsets))
        for (const type of ['mousePressed', 'mouseReleased'])
          await browser.send('Input.dispatchMouseEvent', { ...at, type, timestamp });
    },
    async tap(control, offsets) {
      const point = await centreOf(control);
      for (const timestamp of timesOf(offsets)) {
        await browser.send('Input.dispatchTouchEvent', {
          type: 'touchStart',
          touchPoints: [point],
          timestamp,
        });
        await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      }
    },
    async press(key, offsets) {
      const text = key === 'Enter' ? '\r' : key;
      for (const timestamp of timesOf(offsets))
        for (const type of ['keyDown', 'keyUp'])
          await browser.send('Input.dispatchKeyEvent', {
            type,
            key,
            timestamp,
            ...(type === 'keyDown' && { text }),
          });
    },
  };
}

test('a double click and a bouncing key decide one clip, and quick keys decide one each', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 7);
  const input = await inputOf(page);
  await input.click(button(page, 'Approve'), [0, 250]);
  await expectClip(page, ids[1]);
  await input.press('1', [0, 15, 30]);
  await expectClip(page, ids[2]);
  await button(page, 'Spam').focus();
  await input.press('Enter', [0, 20]);
  await expectClip(page, ids[3]);
  await input.press('2', [0, 90, 180]);
  await expectClip(page, ids[6]);
  await expectAllSent(page);
  expect(await reviewsOf(qa)).toHaveLength(6);
});

test("the player's buttons can be pressed in quick succession", async ({ page, server, open }) => {
  await begin({ page, server, open }, 1);
  await (await inputOf(page)).click(button(page, 'Zoom in'), [0, 120, 240, 360]);
  await expect(button(page, 'Zoom in')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a double tap on Reject picks no reason', async ({ page, server, open }) => {
    const { qa, ids } = await begin({ page, server, open }, 2);
    await (await inputOf(page)).tap(button(page, 'Reject'), [0, 200]);
    await expect(page.getByRole('dialog')).toContainText('Reject as');
    await button(page, 'Too short').tap();
    await expectClip(page, ids[1]);
    await expect.poll(() => reviewsOf(qa)).toMatchObject([{ reason: 'Too short' }]);
  });

  test('a double tap approves one clip, and the next starts in view', async ({ page, server, open }) => {
    const { qa, ids } = await begin({ page, server, open }, 3);
    await page.getByText('Your last decisions').scrollIntoViewIfNeeded();
    await expect(page.getByRole('slider')).not.toBeInViewport();
    await (await inputOf(page)).tap(button(page, 'Approve'), [0, 200]);
    await expectClip(page, ids[1]);
    await expect(page.getByRole('slider')).toBeInViewport({ ratio: 1 });
    await expectAllSent(page);
    expect(await reviewsOf(qa)).toHaveLength(1);
  });
});
