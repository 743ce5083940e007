import { rejectionReasons } from '#contract/constants';
import { expectAllSent, expectClip, reviewsOf } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

test('added reasons follow the nine wherever one is chosen or counted, and archived ones are not offered', async ({
  page,
  context,
  open,
}) => {
  const server = await startServer();
  try {
    const add = (name) => server.admin.ok.post('/rejection_reasons', { name });
    const [, old] = [await add('Contains speech'), await add('Hum'), await add('Wind')];
    await server.admin.ok.put(`/rejection_reasons/${old.id}`, { archived: true });
    const offered = [...rejectionReasons, 'Contains speech', 'Wind'];
    const qa = await server.addUser('qa');
    const ids = await server.clips(5, { to: qa });

    await open(qa, '/qa/review');
    await expect(page.getByRole('group', { name: 'Reject as' }).getByRole('button')).toContainText(offered);
    await expect(page.getByText('Hum', { exact: true })).toHaveCount(0);
    await expectClip(page, ids[0]);
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toContainText('List the added reasons');
    await page.keyboard.press('Escape');

    await context.setOffline(true);
    await page.keyboard.type('02');
    await expect(page.getByText('4 left')).toBeVisible();
    await page.keyboard.press('9');
    await page.setViewportSize({ width: 390, height: 844 });
    await button(page, 'Reject').press('Enter');
    await context.setOffline(false);
    await expectAccessible(page);
    await button(page, 'Contains speech').click();
    await expect(page.getByText('2 left')).toBeVisible();
    await expectAllSent(page);

    await open(qa, `/review/${ids[3]}`);
    await choose(page, 'Rejection reason', 'Wind');
    await button(page, 'Reject').click();
    await expect(toast(page, 'Submission rejected successfully!')).toBeVisible();
    expect((await reviewsOf(qa)).map(({ reason }) => reason)).toEqual([
      'Wind',
      'Other',
      'Contains speech',
      'Wind',
    ]);

    await page.setViewportSize({ width: 1280, height: 800 });
    await open(qa, '/analytics-individual');
    await expect(page.getByRole('region', { name: 'Your Rejection Reasons' })).toContainText(
      'Contains speech',
    );
    await open(server.admin, '/admin/analytics');
    await expect(page.getByRole('columnheader', { name: 'Wind' })).toBeVisible();
  } finally {
    await server.close();
  }
});
