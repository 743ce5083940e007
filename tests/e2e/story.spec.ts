import { readFileSync, rmSync } from 'node:fs';
import { earshot, serve } from '../support/cli.ts';
import { client } from '../support/client.ts';
import { hasShared, shared } from '../support/shared.ts';
import { tempFolder } from '../support/template.ts';
import { unzip } from '../support/zip.ts';
import { audioState, clickWaveform, playPast } from './support/audio.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, heading, rowOf, rows, toast } from './support/screen.ts';

test.skip(!hasShared, 'There is no ../shared beside this checkout.');

let data, demo;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  data = tempFolder();
  demo = await serve(['--demo', '--data', data]);
});

test.afterAll(async () => {
  await demo?.stop();
  if (data) rmSync(data, { recursive: true, force: true });
});

async function openPopup(page) {
  const opened = page.waitForEvent('popup');
  await button(page, 'Continue with a demo account').click();
  return opened;
}

async function signIn(page, email) {
  await (await openPopup(page)).getByRole('button', { name: email }).click();
  await expect(toast(page, 'Successfully signed in!')).toBeVisible();
  await expect(page.getByRole('banner')).toContainText(email);
}

async function logOut(page) {
  await button(page, 'Log out').click();
  await expect(toast(page, 'Logged out successfully!')).toBeVisible();
  await expect(page).toHaveURL(/\/welcome$/);
  await page.getByRole('link', { name: 'Go to Login' }).click();
}

test('real recordings are imported, assigned, heard, decided and exported', async ({ page }) => {
  test.setTimeout(300_000);
  const api = client(demo.url, (await earshot(['token', 'admin@example.com', '--data', data])).stdout.trim());
  const count = async () => (await api.ok.get('/submission/all')).total_count;

  const before = await count();
  const imported = await earshot([
    'import',
    shared('recordings'),
    '--manifest',
    shared('recordings/manifest.csv'),
    '--create-categories',
    '--data',
    data,
  ]);
  expect(imported.code, imported.stderr).toBe(0);
  expect((await count()) - before).toBe(237);

  await page.goto(demo.url);
  await signIn(page, 'admin@example.com');
  await page.getByRole('link', { name: 'Queue', exact: true }).click();
  await choose(page, 'Category', 'Rooster');
  await expect(rows(page).filter({ hasText: 'Rooster' })).toHaveCount(20);
  await button(page, 'Batch Auto-Assign').click();
  await button(page.getByRole('dialog', { name: 'Confirm Batch Auto-Assignment' }), 'Confirm').click();
  await expect(toast(page, 'Successfully assigned 20 submissions.')).toBeVisible();
  await logOut(page);

  const assigned = (await api.ok.get('/submission/all?status=under_review&limit=1000')).data.filter(
    ({ category }) => category.name === 'Rooster',
  );
  const [first, second] = assigned
    .map(({ assigned_reviewer: { email } }) =>
      assigned.filter((clip) => clip.assigned_reviewer.email === email),
    )
    .find((clips) => clips.length > 1);
  const row = (clip) => page.getByRole('link', { name: clip.id.slice(0, 6) });

  await signIn(page, first.assigned_reviewer.email);
  await row(first).click();
  await playPast(page);
  await button(page, 'Pause').click();
  await clickWaveform(page, 0.6);
  expect((await audioState(page)).currentTime).toBeCloseTo(0.6 * first.duration_s, 1);
  await button(page, 'Accept').click();
  await expect(toast(page, 'Submission approved successfully!')).toBeVisible();

  await expect(row(second)).toBeVisible();
  await expect(row(first)).toBeHidden();
  await row(second).click();
  await choose(page, 'Rejection reason', 'Excessive background noise');
  await page.getByLabel('Review notes').fill('Traffic behind it');
  await button(page, 'Reject').click();
  await expect(heading(page, 'Recordings for Review')).toBeVisible();
  await logOut(page);

  await signIn(page, 'admin@example.com');
  await page.getByRole('link', { name: 'Reviewed Items' }).click();
  await expect(rowOf(page, first.id)).toContainText('Approved');
  await expect(rowOf(page, second.id)).toContainText(
    /Rejected.*Excessive background noise.*Traffic behind it/,
  );
  for (const clip of [first, second]) await rowOf(page, clip.id).getByRole('checkbox').check();
  const download = page.waitForEvent('download');
  await button(page, 'Export Selected (2)').click();

  const archive = await unzip(readFileSync(await (await download).path()));
  expect(Object.keys(archive).sort()).toEqual(
    [first, second]
      .flatMap(({ id }) => ['metadata.json', 'original.ogg', 'recording.wav'].map((name) => `${id}/${name}`))
      .sort(),
  );
  for (const { id, original_name } of [first, second])
    expect(
      archive[`${id}/original.ogg`].equals(readFileSync(shared('recordings/rooster', original_name))),
    ).toBe(true);
});

test('closing the popup is silent, and the next sign-in goes on to the page first asked for', async ({
  page,
}) => {
  await page.goto(`${demo.url}/reviewed`);
  const popup = await openPopup(page);
  await expect(popup.getByRole('button', { name: 'qa1@example.com' })).toBeVisible();
  await expectAccessible(popup);
  await expect(toast(page, 'Signing in...')).toBeVisible();
  await popup.close();
  await expect(toast(page, /./)).toBeHidden();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await signIn(page, 'collector@example.com');
  await expect(heading(page, 'Review Dashboard')).toBeVisible();
});

test('a blocked popup says how to allow it', async ({ page }) => {
  await page.addInitScript(() => (window.open = () => null));
  await page.goto(demo.url);
  await button(page, 'Continue with a demo account').click();
  await expect(page.getByRole('alert')).toContainText('Allow pop-ups for this site');
});

test("the demo's sign-in page leads to its invitation", async ({ page }) => {
  await page.goto(demo.url);
  await page.getByRole('link', { name: 'Record as a contributor' }).click();
  await page.getByLabel('Your name').fill('Visitor');
  await button(page, 'Join').click();
  await expect(page.getByText("These are the demo's synthetic terms.")).toBeVisible();
});
