import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { earshot } from '../support/cli.ts';
import { hasShared, shared } from '../support/shared.ts';
import { tempFolder } from '../support/template.ts';
import { playPast } from './support/audio.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, heading, rows, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

test.skip(!hasShared, 'There is no ../shared beside this checkout.');

let server, delivery;

test.beforeAll(async () => {
  server = await startServer();
  delivery = tempFolder();
  cpSync(shared('recordings/dog-sounds'), path.join(delivery, 'dog-sounds'), { recursive: true });
  cpSync(shared('recordings/sneeze'), path.join(delivery, 'doorbell'), { recursive: true });
});

test.afterAll(async () => {
  await server?.close();
  if (delivery) rmSync(delivery, { recursive: true });
});

test('an import is scored by the model, sampled by a reviewer, and accepted', async ({ page, open }) => {
  test.setTimeout(240_000);
  const { admin } = server;
  const qa = await server.addUser('qa');
  const list = (query) => admin.ok.get(`/submission/all?limit=100&${query}`);
  for (const args of [
    ['import', delivery, '--contributor', 'maker@example.com'],
    ['model', 'install', shared('model/yamnet.tflite')],
    ['model', 'run'],
  ]) {
    const { code, stderr } = await earshot([...args, '--data', server.data]);
    expect(code, stderr).toBe(0);
  }
  const lot = (await list('min_confidence=0.9&flag=none')).data;
  // The sneezes were filed as doorbells, so the model keeps them out of the lot.
  expect(new Set(lot.map(({ category }) => category.name))).toEqual(new Set(['Dog Sounds']));
  await admin.ok.put(`/category/${lot[0].category_id}`, { rate: 1 });

  await open(admin, '/admin/queue');
  await choose(page, 'Flag', 'No flags');
  await button(page, 'Add filter').click();
  await page.getByRole('menuitemcheckbox', { name: 'Min. confidence (%)' }).click();
  await page.getByLabel('Min. confidence (%)').and(page.getByRole('spinbutton')).fill('90');
  await expect(page).toHaveURL(/min_confidence/);
  await button(page, 'Spot Check').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('At most this share bad (%)').fill('50');
  await dialog.getByLabel('Confidence (%)').fill('80');
  await expect(dialog).toContainText(` of ${lot.length} recordings.`);
  const sampleSize = Number(/People hear (\d+)/.exec(await dialog.innerText())[1]);
  const rest = lot.length - sampleSize;
  await button(dialog, 'Start').dblclick();
  await expect(heading(page, /^Spot Check \w{8}$/)).toBeVisible();
  const { pathname } = new URL(page.url());
  await button(page, 'Assign the Sample').click();
  await expect(toast(page, `Successfully assigned ${sampleSize} submissions.`)).toBeVisible();

  // The reviewer approves the first without playing it, which the page then has to explain.
  async function approve({ id }, { listening }) {
    await open(qa, `/review/${id}`);
    if (listening) await playPast(page, 0.4);
    await button(page, 'Accept').click();
    await expect(toast(page, 'Submission approved successfully!')).toBeVisible();
  }
  const [first, ...others] = (await qa.ok.get('/submission/all?status=under_review')).data;
  await approve(first, { listening: false });
  for (const { id } of others) await qa.ok.approve(id, { listened_ms: 5000 });
  await open(admin, pathname);
  await expect(rows(page)).toHaveText([/Decided without listening/]);
  await expectAccessible(page);
  await button(page, 'Send Back to Review').click();
  await button(page, 'Assign the Sample').click();
  await expect(page.getByText('With a reviewer')).toBeVisible();
  await approve(first, { listening: true });

  await open(admin, pathname);
  await expect(page.getByText(`you can be 80% confident that the lot of ${lot.length} has`)).toBeVisible();
  await button(page, 'Accept').click();
  await expect(dialog).toContainText(`Contributors will be credited $${rest}.00.`);
  await button(dialog, 'Approve the Rest').dblclick();
  await expect(page.getByText(`${rest} recordings were approved by this sample`)).toBeVisible();

  expect((await list('method=sample')).total_count).toBe(rest);
  expect((await list('status=pending')).total_count).toBe(48 - lot.length);
  expect((await admin.ok.get('/admin/contributors')).data).toMatchObject([{ balance: lot.length }]);
  await page.getByRole('link', { name: 'Spot Checks' }).click();
  await expect(rows(page)).toHaveText([/Accepted/]);
});
