import { SignJWT, UnsecuredJWT, decodeJwt } from 'jose';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { firebaseVerifier } from '../../server/adapters/identity/firebase.ts';
import { client, startApp } from '../support/app.ts';
import { newKey, startKeyServer } from '../support/firebase.ts';

let google, app;
beforeAll(async () => {
  google = await startKeyServer();
  app = await startApp({ env: google.env });
});
afterEach(() => app.setTime(undefined));
afterAll(async () => {
  await app.close();
  google.close();
});

const as = async (...token) => client(app.url, await google.token(...token));
const eligibility = async (email) => (await as(email)).ok.post('/auth/check-eligibility', { email });

test('staff pass eligibility and sync, whatever the letter case of their email', async () => {
  await app.addUser('qa', 'mixed@example.com');
  expect(await eligibility('Mixed@Example.com')).toEqual({ allowed: true, reason: null });
  expect(await (await as('MIXED@example.com')).ok.post('/auth/sync')).toMatchObject({
    email: 'mixed@example.com',
    role: 'qa',
    qa_reviewer_info: { is_available: true },
  });
});

test('a stranger and a customer are each told why not, and can read nothing', async () => {
  await app.admin.ok.upload({ contributor: 'customer@example.com' });
  expect(await eligibility('stranger@example.com')).toEqual({
    allowed: false,
    reason: 'Email not authorized for this service.',
  });
  expect((await eligibility('customer@example.com')).reason).toBe(
    'You need to ask permission to an administrator to access this page.',
  );
  for (const email of ['stranger@example.com', 'customer@example.com']) {
    expect((await (await as(email)).post('/auth/sync')).status).toBe(403);
    expect((await (await as(email)).get('/category')).status).toBe(403);
  }
});

test("eligibility answers only for the token's own email", async () => {
  const answer = await (
    await as('stranger@example.com')
  ).post('/auth/check-eligibility', { email: 'admin@example.com' });
  expect(answer.status).toBe(403);
});

test('the first account keeps an email until an admin resets it', async () => {
  const { id, email } = await app.addUser('qa');
  await (await as(email)).ok.post('/auth/sync');
  const other = await as(email, { sub: 'another-account' });
  expect((await other.post('/auth/sync')).status).toBe(401);
  await app.admin.ok.post(`/admin/users/${id}/reset-identity`);
  expect((await other.post('/auth/sync')).status).toBe(200);
  expect((await (await as(email)).post('/auth/sync')).status).toBe(401);
});

const now = () => Math.floor(Date.now() / 1000);

test('a reactivated account must sign in again, each time', async () => {
  const { id, email } = await app.addUser('qa');
  const status = async (auth_time) => (await (await as(email, { auth_time })).post('/auth/sync')).status;
  for (const reactivated of [now() - 600, now() - 300]) {
    expect(await status(reactivated - 60)).toBe(200);
    app.setTime(reactivated * 1000);
    await app.admin.ok.delete(`/admin/users/${id}`);
    await app.admin.ok.post(`/admin/users/${id}/restore`);
    app.setTime(undefined);
    expect([await status(reactivated - 60), await status(reactivated)]).toEqual([401, 200]);
  }
});

test('an unverified password account is told that a reset verifies it', async () => {
  const verifier = firebaseVerifier({ ...app.ctx.config.firebase, passwordSignIn: true });
  const refusal = async (sign_in_provider) => {
    const token = await google.token('new@example.com', {
      email_verified: false,
      firebase: { sign_in_provider },
    });
    return verifier.verify(token, new Date()).catch(({ message }) => message);
  };
  expect(await refusal('password')).toMatch(/Forgot password\?.*verifies/);
  expect(await refusal('google.com')).toBe('This account has no verified email address.');
});

test.each([
  ['another project', () => ({ aud: 'other' })],
  ['another issuer', () => ({ iss: 'https://securetoken.google.com/other' })],
  ['an expiry in the past', () => ({ exp: now() - 120 })],
  ['no expiry', () => ({ exp: undefined })],
  ['an issue time in the future', () => ({ iat: now() + 600 })],
  ['an age over an hour', () => ({ iat: now() - 7200 })],
  ['a sign-in time in the future', () => ({ auth_time: now() + 600 })],
  ['no sign-in time', () => ({ auth_time: undefined })],
  ['an empty subject', () => ({ sub: '' })],
  ['a subject over 128 characters', () => ({ sub: 'x'.repeat(129) })],
  ['an unverified email', () => ({ email_verified: false })],
  ['"true" as text', () => ({ email_verified: 'true' })],
  ['an anonymous sign-in', () => ({ firebase: { sign_in_provider: 'anonymous' } })],
  ['a password sign-in while that is off', () => ({ firebase: { sign_in_provider: 'password' } })],
])('a token with %s is refused', async (_name, claims) => {
  const { email } = await app.addUser('qa');
  expect((await (await as(email, claims())).post('/auth/sync')).status).toBe(401);
  expect((await (await as(email)).post('/auth/sync')).status).toBe(200);
});

test("only Google's RS256 signature counts", async () => {
  const claims = decodeJwt(await google.token('admin@example.com'));
  const publicKeyAsSecret = Buffer.from(google.state.keys.first.pem);
  for (const token of [
    new UnsecuredJWT(claims).encode(),
    await new SignJWT(claims).setProtectedHeader({ alg: 'HS256', kid: 'first' }).sign(publicKeyAsSecret),
    await google.token('admin@example.com', {}, { key: newKey() }),
    'not-a-token',
  ])
    expect((await client(app.url, token).post('/auth/sync')).status).toBe(401);
});

test('keys are cached, a new key is picked up, and an outage is 503', async () => {
  const sync = async (at, kid) => {
    app.setTime(at);
    return (await (await as('admin@example.com', {}, { at, kid })).post('/auth/sync')).status;
  };
  const start = Date.now() + 3_600_000;
  await sync(start);
  const { fetches } = google.state;
  expect(await sync(start + 40_000)).toBe(200);
  expect(google.state.fetches).toBe(fetches);

  google.state.keys.second = newKey();
  expect(await sync(start + 50_000, 'second')).toBe(200);

  google.state.down = true;
  expect(await sync(start + 700_000)).toBe(503);
  google.state.down = false;
  expect(await sync(start + 701_000)).toBe(200);
});

test('links are off, and the headers let the popup work', async () => {
  expect((await app.admin.post(`/admin/users/${app.admin.id}/sign-in-link`)).status).toBe(409);
  const { body, headers } = await app.anonymous.get('/config');
  expect(body.identity).toMatchObject({ provider: 'firebase', auth_domain: 'demo-earshot.firebaseapp.com' });
  expect(headers.get('cross-origin-opener-policy')).toBe('same-origin-allow-popups');
  expect(headers.has('cross-origin-embedder-policy')).toBe(false);
  expect(headers.get('content-security-policy')).toMatch(/script-src 'self' https:\/\/apis\.google\.com;/);
  expect(headers.get('content-security-policy')).toContain('frame-src https://demo-earshot.firebaseapp.com');
});
