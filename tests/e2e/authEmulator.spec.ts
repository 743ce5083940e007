import { firebaseTools, startAuthEmulator } from './support/authEmulator.ts';
import { expect } from './support/fixtures.ts';
import { button, heading } from './support/screen.ts';
import { password, submitPassword, test } from './support/staticConsole.ts';

const missing = 'The Auth emulator is missing: export EARSHOT_FIREBASE_TOOLS=$(.ci/install-auth-emulator)';
if (!firebaseTools && process.env.CI) throw new Error(missing);
test.skip(!firebaseTools, missing);

let emulator;
test.beforeAll(async () => {
  test.setTimeout(120_000);
  emulator = await startAuthEmulator();
});
test.afterAll(() => emulator?.close());

// The list of results shows a skipped test's title, but not its reason.
test(
  firebaseTools ? "Firebase's SDK signs in, lasts through a reload, and refreshes a refused token" : missing,
  async ({ page, backend }) => {
    const email = 'qa@example.com';
    const { localId } = await emulator.accounts('', { email, password });
    // The SDK's own switch, so that the product needs none.
    await page.addInitScript(
      (auth) => (window.__FIREBASE_DEFAULTS__ = { emulatorHosts: { auth } }),
      emulator.host,
    );
    const dashboard = heading(page, 'Recordings for Review (43)');

    await page.goto('/login');
    await submitPassword(page, 'nobody@example.com');
    await expect(page.getByRole('alert')).toHaveText('The email or the password is wrong.');
    await submitPassword(page, email);
    await expect(dashboard).toBeVisible();
    expect(backend.calls[0]).toMatchObject({
      call: 'POST /auth/check-eligibility',
      body: { email },
      claims: { sub: localId, aud: 'demo-earshot' },
    });

    await page.reload();
    await expect(dashboard).toBeVisible();

    // Only a token issued from now on carries this claim.
    await emulator.accounts(':update', { localId, customAttributes: '{"renewed":true}' });
    backend.accepts = (claims) => claims.renewed;
    await page.getByRole('link', { name: 'Reviewed Items' }).click();
    await expect(page.getByText('Showing 1 to 50 of 120')).toBeVisible();

    await emulator.accounts(':update', { localId, disableUser: true });
    backend.accepts = () => false;
    await button(page, 'Yesterday').click();
    await expect(heading(page, 'Please Authenticate')).toBeVisible();
  },
);
