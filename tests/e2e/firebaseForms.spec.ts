import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, heading, toast } from './support/screen.ts';

// Firebase's own SDK runs, and its calls to Google are answered here. The server's policy is for links.
test.use({ bypassCSP: true });

async function playFirebase(page, server, answers) {
  const identity = {
    provider: 'firebase',
    api_key: 'key',
    auth_domain: 'auth.example.com',
    project_id: 'demo-earshot',
    password_sign_in: true,
  };
  const config = await server.admin.ok.get('/config');
  await page.route('**/api/v1/config', (route) => route.fulfill({ json: { ...config, identity } }));
  await page.route('https://apis.google.com/**', (route) => route.abort());
  await page.route('https://identitytoolkit.googleapis.com/**', (route) => {
    const json = answers[/accounts:(\w+)/.exec(route.request().url())?.[1]] ?? {};
    return route.fulfill({
      status: json.error ? 400 : 200,
      json,
      headers: { 'access-control-allow-origin': '*' },
    });
  });
  await page.route('https://securetoken.googleapis.com/**', (route) =>
    route.fulfill({
      json: {
        access_token: answers.signInWithPassword?.idToken,
        refresh_token: 'refresh',
        expires_in: '3600',
      },
      headers: { 'access-control-allow-origin': '*' },
    }),
  );
  await page.goto(`${server.url}/login`);
}

async function submit(page, email) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill('correct horse');
  await button(page, 'Sign in').click();
}

const account = (idToken, email) => ({
  signInWithPassword: { localId: 'uid', idToken, refreshToken: 'refresh', expiresIn: '3600' },
  lookup: { users: [{ localId: 'uid', email }] },
});

test('a password signs in, lasts through a reload, and logs out', async ({ page, server }) => {
  const qa = await server.addUser('qa');
  await playFirebase(page, server, account(qa.token, qa.email));
  await expect(button(page, 'Continue with Google')).toBeVisible();
  await expectAccessible(page);
  await submit(page, qa.email);
  await expect(heading(page, 'Recordings for Review (0)')).toBeVisible();
  await page.reload();
  await button(page, 'Log out').click();
  await expect(page).toHaveURL(/welcome$/);
  await page.goto(server.url);
  await expect(heading(page, 'Please Authenticate')).toBeVisible();
});

for (const [answers, message] of [
  [
    { signInWithPassword: { error: { message: 'INVALID_LOGIN_CREDENTIALS' } } },
    'The email or the password is wrong.',
  ],
  [
    account('token', 'unverified@example.com'),
    "Your email address is not verified yet. Choose 'Forgot password?': resetting your password verifies it.",
  ],
  [account('token'), 'Could not retrieve email from Google. Please try again.'],
])
  test(`signing in can fail with '${message}'`, async ({ page, server }) => {
    await playFirebase(page, server, answers);
    await submit(page, 'someone@example.com');
    await expect(page.getByRole('alert')).toHaveText(message);
  });

test('a Google popup that cannot start says so', async ({ page, server }) => {
  await playFirebase(page, server, {});
  const script = new Promise((resolve) => page.route('https://apis.google.com/**', resolve));
  await button(page, 'Continue with Google').click();
  await expect(toast(page, 'Signing in with Google...')).toBeVisible();
  await (await script).abort();
  await expect(toast(page, 'Google sign-in failed.')).toBeVisible();
});

for (const [kind, sendOobCode] of [
  ['a known', {}],
  ['an unknown', { error: { message: 'EMAIL_NOT_FOUND' } }],
])
  test(`the reset form gives ${kind} address the neutral answer`, async ({ page, server }) => {
    await playFirebase(page, server, { sendOobCode });
    await page.getByRole('link', { name: 'Forgot password?' }).click();
    await expect(heading(page, 'Forgot Password')).toBeVisible();
    await page.getByLabel('Email').fill('someone@example.com');
    const sent = page.waitForRequest(/sendOobCode/);
    await button(page, 'Send Reset Link').click();
    expect((await sent).postDataJSON()).toMatchObject({ email: 'someone@example.com' });
    await expect(page.getByRole('alert')).toHaveText(
      'If that address has an account with a password, a reset link is on its way.',
    );
  });
