import { decisions, expectAllSent, expectClip, reviewsOf, unsent } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  choose,
  expectAccessible,
  failCall,
  filtered,
  rowOf,
  rows,
  toast,
} from './support/screen.ts';

const panel = (page, name) => page.getByRole('region', { name });

/** Sends scores under a model name that no other test uses, and gives that name. */
async function score(server, scores) {
  const model = `<b>${crypto.randomUUID().slice(0, 8)}`;
  expect(await server.admin.ok.post('/admin/scores', { model, rows: scores })).toMatchObject({ failed: 0 });
  return model;
}

test('B moves a doubted clip and approves it, can be undone, and goes with the hidden score', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const [doubted, believed] = await server.clips(2, { to: qa });
  const model = await score(server, [
    { id: doubted, confidence: 0.04, category: 'Knock' },
    { id: believed, confidence: 0.6, category: 'Knock' },
  ]);
  await open(qa, '/qa/review');
  await expectClip(page, doubted);
  await expect(panel(page, 'AI Analysis')).toContainText(`${model}4%LowFits best: Knock`);
  const mend = await failCall(page, decisions, 'offline');
  await page.keyboard.press('b');
  await expectClip(page, believed);
  await page.keyboard.press('b');
  await expect(unsent(page, 1)).toBeVisible();
  await mend();
  await expectAllSent(page);
  expect(await reviewsOf(qa)).toMatchObject([{ submission_id: doubted, decision: 'approve' }]);
  expect((await qa.ok.get(`/submission/${doubted}`)).category.name).toBe('Knock');

  await page.keyboard.press('u');
  await expectClip(page, doubted);
  await expect(button(page, 'Move to Knock and approve')).toBeVisible();

  await server.admin.ok.put('/admin/policy', { hide_ai_score: true });
  try {
    await page.reload();
    await expectClip(page, doubted);
    await expect(page.getByText(/AI Analysis|Move to Knock/)).toHaveCount(0);
  } finally {
    await server.admin.ok.put('/admin/policy', { hide_ai_score: false });
  }
});

test('an admin confirms one doubted approval and moves another, and sees how the model agreed', async ({
  page,
  server,
  open,
}) => {
  const [wrong, right, believed] = await server.clips(3);
  const model = await score(server, [
    { id: right, confidence: 0.4 },
    { id: wrong, confidence: 0.1, category: 'Siren' },
    { id: believed, confidence: 0.9 },
  ]);
  for (const id of [wrong, right, believed]) await server.admin.ok.approve(id);

  await open(server.admin, '/admin/analytics');
  await choose(page, 'Model', model);
  await expect(rows(panel(page, 'Agreement with Reviewers')).last()).toHaveText('Doorbell31 (33.3%)0N/A');

  await page.getByRole('link', { name: 'Second Look' }).click();
  await expect(page.getByRole('tab', { name: 'Doubted' })).toBeVisible();
  await choose(page, 'Model', model);
  await expect(rows(page)).toContainText([wrong.slice(0, 8), right.slice(0, 8)]);
  await expectAccessible(page);
  await button(page, `Confirm ${right.slice(0, 8)}`).dblclick();
  await expect(rows(page)).toHaveCount(1);

  await button(rowOf(page, wrong), 'Change').click();
  await page.getByRole('menuitem', { name: 'Move' }).click();
  await expect(page.getByRole('dialog').getByRole('combobox')).toHaveValue('Siren');
  await button(page, 'Continue').click();
  await button(page, 'Move 1 recording').click();
  await expect(page.getByText('This model doubts no approval')).toBeVisible();
  expect((await server.admin.ok.get(`/submission/${wrong}`)).category.name).toBe('Siren');

  await page.getByRole('tab', { name: 'Confirmed' }).click();
  await button(page, `Take back ${right.slice(0, 8)}`).click();
  await expect(page.getByText('No doubted approval has been confirmed')).toBeVisible();
});

test("a category's requirement flags a recording, and a save keeps what another admin changed", async ({
  page,
  server,
  open,
}) => {
  const { id: category_id } = await server.addCategory();
  const [id] = await server.clips(1, { category: category_id, ai_confidence: 0.95 });
  const clean = filtered('/admin/recordings', { category_id, min_confidence: 0.9, flag: 'none' });
  await open(server.admin, clean);
  await expect(page.getByRole('combobox', { name: 'Flag' })).toHaveText('No flags');
  await expect(rowOf(page, id)).toBeVisible();

  await page.goto(`${server.url}/categories/${category_id}`);
  await page.getByLabel('Shortest (s)').fill('3');
  await page.getByLabel('Longest (s)').fill('2');
  await button(page, 'Save').click();
  await expect(page.getByText('The minimum duration is above the maximum.')).toBeVisible();
  await page.getByLabel('Longest (s)').fill('9');
  await server.admin.ok.put(`/category/${category_id}`, {
    sounds: ['Bark'],
    requirements: { max_loudness: -1 },
  });
  await button(page, 'Save').click();
  await expect(toast(page, /saved/i)).toBeVisible();
  expect(await server.admin.ok.get(`/category/${category_id}`)).toMatchObject({
    sounds: ['Bark'],
    requirements: { min_duration: 3, max_duration: 9, max_loudness: -1 },
  });

  await page.goto(`${server.url}/review/${id}`);
  await expect(page.getByText('Requirement missed')).toBeVisible();
  await expect(page.getByText('This category asks for at least 3.0 s.')).toBeVisible();
});
