import { gzipSync } from 'node:zlib';
import { firstLoad } from '../../src/i18n/en/firstLoad.ts';
import { en } from '../../src/i18n/en/index.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, filtered, heading } from './support/screen.ts';

const pixel = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);

let qa, category, assigned, rejected;

test.beforeAll(async ({ server }) => {
  const long = 'Donaudampfschifffahrtsgesellschaftskapitän';
  qa = await server.addUser(
    'qa',
    `${'very-long-name.'.repeat(3)}${crypto.randomUUID().slice(0, 8)}@example.com`,
  );
  category = await server.addCategory({ name: `${long} ${qa.id}`, guidance: long.repeat(4) });
  const fields = {
    category: category.id,
    name: `${long}.wav`,
    images: [pixel],
    submission_metadata: { [long]: long.repeat(3) },
  };
  await server.clips(1, fields);
  [assigned, rejected] = await server.clips(2, { ...fields, to: qa, ai_confidence: 0.5 });
  await qa.ok.reject(rejected, { notes: long.repeat(10) });
});

for (const [path, title] of [
  ['/login', 'Please Authenticate'],
  ['/signup', 'Joining the team'],
  ['/forgot-password', 'Forgot Password'],
  ['/welcome', 'Welcome to Earshot'],
  ['/unauthorized', 'Unauthorized Access'],
])
  test(`${path} is open, bare and accessible`, async ({ page, server }) => {
    await page.goto(server.url + path);
    await expect(heading(page, title)).toBeVisible();
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await expectAccessible(page);
  });

for (const [name, path] of Object.entries({
  'the admin dashboard': () => '/admin/dashboard',
  'the pending queue': () =>
    filtered('/admin/queue', { category_id: category.id, date_filter: 'last_7_days' }),
  'the assigned queue': () => filtered('/admin/queue', { category_id: category.id, status: 'under_review' }),
  'the reviewed items': () => filtered('/reviewed', { category_id: category.id }),
  'the review screen': () => `/review/${assigned}`,
  'the content view': () => `/content/${rejected}`,
}))
  test(`${name}: accessible, and fits a phone with long names`, async ({ page, server, open }) => {
    await open(server.admin, path());
    await expect(page.getByRole('main').getByText('Donaudampf').first()).toBeVisible();
    await expectAccessible(page);
  });

test('an image loads and enlarges', async ({ page, open }) => {
  await open(qa, `/review/${assigned}`);
  await button(page, 'Image image-1.png').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 1);
});

test('on a phone the menu opens from the top bar', async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(qa, '/');
  await button(page, 'Open the menu').click();
  await page.getByRole('link', { name: 'Reviewed Items' }).click();
  await expect(heading(page, 'Review Dashboard')).toBeVisible();
});

test('the QA dashboard is accessible, and loads at most 350 kB of gzipped script', async ({ page, open }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await open(qa, '/qa/dashboard');
  await expect(heading(page, 'Recordings for Review (1)')).toBeVisible();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes).not.toHaveLength(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(350_000);
  // A message that the first load uses but does not bring would show as its key.
  const later = Object.keys(en).filter((section) => !(section in firstLoad));
  const keys = (await Promise.all(scripts))
    .join()
    .match(RegExp(`(?<=\`)(${later.join('|')})\\.[\\w.]+`, 'g'));
  expect(keys).toEqual(['payouts.csv']); // This one is the name of a file.
  await expectAccessible(page);
});
