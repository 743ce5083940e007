import {
  begin,
  decisions,
  expectAllSent,
  expectClip,
  notes,
  reviewsOf,
  unsent,
} from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, failCall, heading } from './support/screen.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function rejectFirst(fixtures) {
  const { page } = fixtures;
  const { qa, ids } = await begin(fixtures, 3);
  await notes(page).fill('Hasty');
  await button(page, 'Spam').click();
  await expect.poll(() => reviewsOf(qa)).toHaveLength(1);
  await expectAllSent(page);
  return { qa, ids };
}

test('offline after a reload, Undo brings its clip back', async ({ page, context, server, open }) => {
  const { qa, ids } = await rejectFirst({ page, server, open });
  const audio = page.waitForEvent('requestfinished', (request) => request.url().includes(`/media/${ids[0]}`));
  await page.reload();
  await audio;
  await expectClip(page, ids[1]);
  await context.setOffline(true);
  await page.keyboard.press('u');
  await expectClip(page, ids[0]);
  await expect(notes(page)).toHaveValue('Hasty');
  await page.keyboard.press('a');
  await expectClip(page, ids[1]);
  await context.setOffline(false);
  await expectAllSent(page);
  expect(await reviewsOf(qa)).toMatchObject([{ submission_id: ids[0], decision: 'approve' }]);
});

test('an undone clip that cannot be fetched is waited for', async ({ page, context, server, open }) => {
  const { qa, ids } = await rejectFirst({ page, server, open });
  const mend = await failCall(page, new RegExp(ids[0]), 'offline');
  await page.reload();
  await expect(button(page, `Undo ${ids[0].slice(0, 6)}`)).toBeVisible();
  await expectClip(page, ids[1]);
  await context.setOffline(true);
  await page.keyboard.press('u');
  await expect(page.getByText('The recording cannot be fetched yet')).toBeVisible();
  await page.keyboard.press('a');
  await mend();
  await context.setOffline(false);
  await expectClip(page, ids[0]);
  expect(await reviewsOf(qa)).toEqual([]);
});

test('a screen opened offline says so inside the shell, and opens when the network is back', async ({
  page,
  context,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 2);
  await context.setOffline(true);
  await page.keyboard.press('a');
  await link(page, 'Analytics').click();
  await expect(page.getByRole('main')).toContainText('The server cannot be reached.');
  await button(page, 'Retry').click();
  await expect(unsent(page, 1)).toBeVisible();
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(heading(page, 'Your Analytics')).toBeVisible();
  await expect.poll(() => reviewsOf(qa)).toMatchObject([{ submission_id: ids[0] }]);
});

test('the outbox goes on sending when a script is gone, or a page crashes', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 3);
  const script = /assets\/OwnAnalytics/;
  async function sendsFrom(breakScreen, count) {
    await expectClip(page, ids[count - 1]);
    const mend = await failCall(page, decisions, 'offline');
    await page.keyboard.press('a');
    await breakScreen();
    await mend();
    await expect.poll(() => reviewsOf(qa)).toHaveLength(count);
    await page.unrouteAll();
    await button(page, 'Retry').click();
  }

  await sendsFrom(async () => {
    await page.route(script, (route) => route.fulfill({ status: 404 }));
    await link(page, 'Analytics').click();
    await expect(page.getByRole('main')).toContainText('The console may have been updated.');
  }, 1);
  await expect(heading(page, 'Your Analytics')).toBeVisible();

  await page.goto(`${server.url}/qa/review`);
  await sendsFrom(async () => {
    await failCall(page, /analytics\/admin\/overview/, { json: {} });
    await link(page, 'Collection Progress').click();
    await expect(page.getByRole('main')).toContainText('This screen stopped working');
  }, 2);
  await expect(page.getByText('Est. completion:')).toBeVisible();
});
