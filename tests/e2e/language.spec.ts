import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, heading, toast } from './support/screen.ts';

const spanish = 'Español (traducido por IA)';
test.use({ viewport: { width: 390, height: 844 } });

test('Spanish is fetched when chosen, and lasts through a reload and a logout', async ({
  page,
  server,
  open,
}) => {
  const fetched = [];
  page.on('request', (request) => /assets\/spanish/.test(request.url()) && fetched.push(request));
  await open(await server.addUser('qa'), '/settings');
  await expect(heading(page, 'Settings')).toBeVisible();
  expect(fetched).toHaveLength(0);
  await button(page, spanish).click();
  await expect(heading(page, 'Ajustes')).toBeVisible();
  expect(fetched).toHaveLength(1);
  await page.reload();
  await expect(button(page, spanish)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expectAccessible(page);

  await button(page, 'Salir').click();
  await page.getByRole('link', { name: 'Ir al inicio de sesión' }).click();
  await button(page, 'English').click();
  await expect(heading(page, 'Please Authenticate')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a catalogue that cannot be fetched leaves the console in English', async ({ page, server, open }) => {
  await page.route('**/assets/spanish*', (route) => route.abort());
  await open(server.admin, '/settings');
  await button(page, spanish).click();
  await expect(toast(page, /Failed to load the language/)).toBeVisible();
  await expect(button(page, 'English')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test("a dialog's buttons keep their full width on a phone, however long their labels", async ({
  page,
  server,
  open,
}) => {
  const category = await server.addCategory({ rate: 125 });
  const [id] = await server.clips(1, { category: category.id, contributor: 'long-label@example.com' });
  await server.admin.ok.approve(id);
  await open(server.admin, '/settings');
  await button(page, spanish).click();
  await expect(heading(page, 'Ajustes')).toBeVisible();
  await page.goto(`${server.admin.url}/admin/payouts`);
  await button(page, 'Generar pagos').click();
  const request = page.getByRole('button', { name: /^Solicitar \d+ pago/ });
  const squeezedBy = await request.evaluate((element) => {
    const shown = element.offsetWidth;
    Object.assign(element.style, { flexShrink: 0 });
    return element.offsetWidth - shown;
  });
  expect(squeezedBy).toBe(0);
});
