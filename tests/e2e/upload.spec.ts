import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { tone } from '../support/client.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, heading, rows } from './support/screen.ts';
import { startServer } from './support/server.ts';

function write(file, content) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/** A drag from the desktop, as the browser itself receives it: the only way to drop a folder. */
async function drop(page, files) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', {
      type,
      x: 700,
      y: 110,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

test('an empty install points to the queue, where a dropped folder becomes recordings once', async ({
  page,
  open,
}, testInfo) => {
  const folder = testInfo.outputPath('field');
  write(path.join(folder, 'Thunder', '50% + rain.wav'), tone());
  write(path.join(folder, 'Thunder', 'broken.wav'), 'not audio');
  write(path.join(folder, 'doorbell', '초인종 #2.wav'), tone());
  write(path.join(folder, 'notes.txt'), 'left out');

  const server = await startServer();
  try {
    await open(server.admin, '/');
    await page.getByRole('link', { name: 'Add Recordings' }).click();
    await expect(heading(page, 'Review Queue Management')).toBeVisible();
    await expect(page.getByText('No recordings yet')).toBeVisible();

    await drop(page, [folder]);
    await expect(page.getByText('1 file was left out because it is not audio.')).toBeVisible();
    await button(page, 'Upload 3 files').click();
    await expect(page.getByText('2 added, 0 already here, 1 failed, of 3')).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText(/broken\.wav.+Failed/);
    await expectAccessible(page);
    await button(page, 'Close').click();
    await expect(page.getByRole('dialog')).toBeHidden();

    await drop(page, [folder]);
    await button(page, 'Upload 3 files').click();
    await expect(page.getByText('0 added, 2 already here, 1 failed, of 3')).toBeVisible();
    await expect(rows(page)).toHaveCount(2);
    const { data } = await server.admin.ok.get('/submission/all');
    expect(data.map(({ category, original_name }) => `${category.name}: ${original_name}`).sort()).toEqual([
      'Doorbell: 초인종 #2.wav',
      'Thunder: 50% + rain.wav',
    ]);
  } finally {
    await server.close();
  }
});

test('a file without a folder needs a category', async ({ page, server, open }, testInfo) => {
  const category = await server.addCategory();
  await open(server.admin, '/admin/queue');
  await button(page, 'Add Recordings').first().click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose files').click();
  await (await chooser).setFiles(write(testInfo.outputPath('loose.wav'), tone()));

  await expect(button(page, 'Upload 1 file')).toBeDisabled();
  await choose(page, 'Category', category.name);
  await button(page, 'Upload 1 file').click();
  await expect(page.getByText('1 added, 0 already here, 0 failed, of 1')).toBeVisible();
  expect((await server.admin.ok.get(`/submission/all?category_id=${category.id}`)).total_count).toBe(1);
});

test('Back during an upload asks before it drops the remaining files', async ({
  page,
  server,
  open,
}, testInfo) => {
  const category = await server.addCategory();
  const files = [1, 2, 3, 4, 5].map((n) => write(testInfo.outputPath(category.name, `${n}.wav`), tone()));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/submission$/, (route) => released.then(() => route.continue()));
  await open(server.admin, '/admin/dashboard');
  await page.getByRole('link', { name: 'Queue', exact: true }).click();
  await expect(button(page, 'Add Recordings').first()).toBeVisible();
  await drop(page, [path.dirname(files[0])]);
  await button(page, 'Upload 5 files').click();
  await expect(button(page, 'Stop')).toBeVisible();

  await page.evaluate(() => history.back());
  await expect(page.getByText('5 files have not been uploaded yet.')).toBeVisible();
  await button(page, 'Keep uploading').press('Enter');
  release();
  await expect(page.getByText('5 added, 0 already here, 0 failed, of 5')).toBeVisible();
  await expect(button(page, 'Close')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Dashboard')).toBeVisible();
});
