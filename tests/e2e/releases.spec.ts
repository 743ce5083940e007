import { readFileSync } from 'node:fs';
import { unzip } from '../support/zip.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  choose,
  expectAccessible,
  failCall,
  filtered,
  heading,
  rowOf,
  toast,
} from './support/screen.ts';

test('a release is made from a filter, followed by another, downloaded, and named by a withdrawal', async ({
  page,
  server,
  open,
}) => {
  const { admin } = server;
  const category = await server.addCategory();
  async function approved(fields = { category: category.id, contributor: category.id }) {
    const [id] = await server.clips(1, fields);
    await admin.ok.approve(id);
    return id;
  }
  const first = await approved();
  await approved({});
  const dialog = page.getByRole('dialog');
  const panel = (name) => page.getByRole('region', { name, exact: true });

  await open(admin, filtered('/admin/recordings', { category_id: category.id }));
  await button(page, 'Create Release').click();
  await expect(dialog).toContainText('1 approved recording matches.');
  await expect(dialog).toContainText('A side is for good.');
  await choose(page, 'Audio', 'Originals');
  await expect(dialog).toContainText('Originals keep their tags');
  await choose(page, 'Audio', '16-bit WAV');
  await choose(page, 'Sample rate', '16,000 Hz');
  await dialog.getByLabel('Metadata keys').fill('room');
  const reconnect = await failCall(page, /releases$/, 'offline');
  await button(dialog, 'Create').click();
  await expect(toast(page, /reach|connect/)).toBeVisible();
  await reconnect();
  await button(dialog, 'Create').dblclick();
  await expect(heading(page, 'Release v1')).toBeVisible();
  await expect(page.getByText(`1 label has no test recording: ${category.name}.`)).toBeVisible();
  await expect(panel('Choices')).toContainText('room');

  const second = await approved();
  await page.getByRole('navigation').getByRole('link', { name: 'Releases' }).click();
  await expect(page.getByRole('row').filter({ hasText: '16-bit WAV, 16,000 Hz' })).toHaveCount(1);
  await button(page, 'Create Release').click();
  await expect(dialog).toContainText('2 approved recordings match.');
  await button(dialog, 'Create').click();
  await expect(heading(page, 'Release v2')).toBeVisible();
  await expect(rowOf(panel('Changes'), second)).toContainText('Added');
  await expect(panel('Choices')).toContainText('16-bit WAV, 16,000 Hz');

  await page.getByRole('navigation').getByRole('link', { name: 'Releases' }).click();
  await page.getByRole('link', { name: 'v1', exact: true }).click();
  await choose(page, 'Compare with', 'v2');
  await expect(panel('Changes')).toContainText('from v1 to the later release, v2');
  await expect(rowOf(panel('Changes'), second)).toContainText('Added');
  await page.goBack();
  await page.getByRole('link', { name: 'v2', exact: true }).click();

  await button(page, 'Download').click();
  await choose(page, 'Contents', 'Only what changed since v1');
  const download = page.waitForEvent('download');
  await button(dialog, 'Download').click();
  await expect(dialog).toContainText('Exported what changed since v1.');
  const names = Object.keys(await unzip(readFileSync(await (await download).path())));
  expect(names.filter((name) => name.endsWith('.wav'))).toEqual([expect.stringContaining(second)]);

  await page.goto(`${server.url}/content/${first}`);
  await expect(page.getByRole('main').getByRole('link', { name: /^v\d$/ })).toHaveText(['v2', 'v1']);
  await button(page, 'Withdraw').click();
  await expect(dialog).toContainText('This affects 2 releases:');
  await button(dialog, 'Withdraw').click();
  await expect(dialog).toBeHidden();
  await page.getByRole('link', { name: 'v2', exact: true }).click();
  await expect(rowOf(panel('Withdrawn or Muted Since'), first)).toContainText('Withdrawn');
  await expectAccessible(page);
});
