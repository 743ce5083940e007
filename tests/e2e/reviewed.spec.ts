import { readFileSync } from 'node:fs';
import { unzip } from '../support/zip.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, filtered, rowOf, rows, toast } from './support/screen.ts';

test('a reviewer sees and filters their own decisions, without export', async ({ page, server, open }) => {
  const qa = await server.addUser('qa');
  const [approved, rejected, others] = await server.clips(3, { to: qa });
  await qa.ok.approve(approved);
  await qa.ok.reject(rejected);
  await server.admin.ok.approve(others);
  await open(qa, '/reviewed');

  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await expect(page.getByRole('navigation', { name: 'Pages' })).toHaveCount(0);
  await choose(page, 'Decision', 'Rejected');
  await expect(rows(page)).toHaveCount(1);
  await rowOf(page, rejected).getByText('Spam').click();
  await expect(page).toHaveURL(`${server.url}/content/${rejected}`);
  expect(await page.evaluate(() => history.state.usr)).toEqual({ decision: 'reject', reason: 'Spam' });
});

test('exports what is ticked across pages, up to 100', async ({ page, server, open }) => {
  const category = await server.addCategory();
  const ids = await server.clips(101, { category: category.id });
  for (const id of ids) await server.admin.ok.approve(id);
  await open(server.admin, filtered('/reviewed', { category_id: category.id }));
  await expect(rows(page)).toHaveCount(50);

  await button(page, 'Export Selected (0)').click();
  await expect(toast(page, 'Please select items to export.')).toBeVisible();

  await page.getByLabel('Items per page:').selectOption('100');
  await expect(rows(page)).toHaveCount(100);
  await page.getByLabel('Select all').check();
  await page.getByText('Next', { exact: true }).click();
  await expect(rows(page)).toHaveCount(1);
  await rowOf(page, ids[0]).getByRole('checkbox').check();
  await button(page, 'Export Selected (101)').click();
  await expect(toast(page, /^Cannot export more than 100 submissions at a time/)).toBeVisible();

  await rowOf(page, ids[0]).getByRole('checkbox').uncheck();
  await page.getByLabel('Include recording.wav').uncheck();
  await page.getByLabel('Include metadata.json').uncheck();
  await expect(button(page, 'Export Selected (100)')).toBeDisabled();
  await page.getByLabel('Include metadata.json').check();
  const download = page.waitForEvent('download');
  await button(page, 'Export Selected (100)').click();
  const archive = await unzip(readFileSync(await (await download).path()));
  expect(Object.keys(archive).sort()).toEqual(
    ids
      .slice(1)
      .map((id) => `${id}/metadata.json`)
      .sort(),
  );
});
