import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { hasShared, shared } from '../support/shared.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

test.skip(!hasShared, 'It needs the sound model and real audio from ../shared.');

let mirror, server;

test.beforeAll(async () => {
  mirror = createServer((_, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  server = await startServer({ EARSHOT_MODEL_URL: `http://127.0.0.1:${mirror.address().port}/model` });
});

test.afterAll(async () => {
  await server?.close();
  mirror?.close();
});

test("an admin installs the model, chooses a category's sounds, and sees what it heard", async ({
  page,
  open,
}) => {
  const { admin } = server;
  const category = await server.addCategory({ name: 'Farmyard' });
  const [id] = await server.clips(1, { audio: readFileSync(shared('recordings/dog-sounds/1-110389-A.ogg')) });
  await open(admin, `/review/${id}`);
  await page.getByRole('link', { name: 'Add the sound model' }).click();
  await button(page, 'Install').click();
  await expect(page.getByRole('alert')).toContainText('status 503');
  await page.locator('input[type=file]').setInputFiles(shared('model/yamnet.tflite'));

  const row = page.getByRole('row', { name: 'Farmyard' });
  await expect(row).toContainText('Knows too little');
  await row.click();
  await page.getByRole('combobox', { name: 'Sounds' }).pressSequentially('roost');
  await page.getByRole('option', { name: 'Chicken, rooster' }).click();
  await button(page, 'Save').click();
  await expect(toast(page, 'Saved.')).toBeVisible();
  expect((await admin.ok.get(`/category/${category.id}`)).sounds).toEqual(['Chicken, rooster']);

  await expect
    .poll(async () => (await admin.ok.get(`/submission/${id}`)).flags)
    .toContain('sounds_different');
  await open(admin, `/review/${id}`);
  await expect(page.getByRole('list', { name: 'Heard' })).toContainText(/Dog\d:\d\d/);
  await expect(page.getByRole('slider')).toContainText('Dog');
  await expect(button(page, 'Move to Dog Sounds and approve')).toBeEnabled();
  await expect(page.getByText('Add the sound model')).toHaveCount(0);
  await expectAccessible(page);
});
