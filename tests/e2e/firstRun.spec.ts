import { expect, test } from './support/fixtures.ts';
import { expectAccessible, heading } from './support/screen.ts';
import { startServer } from './support/server.ts';

test('an empty install has a checklist that ticks itself, until the first decision', async ({
  page,
  open,
}) => {
  const server = await startServer();
  const checklist = page.getByRole('list', { name: 'Set up your collection' });
  const ticked = checklist.getByRole('link').filter({ has: page.getByRole('img', { name: 'Done' }) });
  try {
    await open(server.admin, '/');
    await expect(ticked).toHaveText([/categories/]);
    await expect(page.getByText('N/A Approved')).toHaveCount(0);
    await expectAccessible(page);

    await checklist.getByRole('link', { name: 'Add a reviewer' }).click();
    await expect(heading(page, 'Manage QA Reviewer Availability')).toBeVisible();
    await server.addUser('qa');
    const [id] = await server.clips(1);
    await page.goBack();
    await expect(ticked).toHaveText([/categories/, /reviewer/, /recordings/]);
    await server.addCategory({ rate: 0.25 });
    await page.reload();
    await expect(page.getByText('4 of 4')).toBeVisible();

    await server.admin.ok.approve(id);
    await page.reload();
    await expect(page.getByText('100% Approved')).toBeVisible();
    await expect(checklist).toHaveCount(0);
  } finally {
    await server.close();
  }
});
