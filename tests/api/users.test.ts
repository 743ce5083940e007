import { expect, test } from 'vitest';
import { useApp } from '../support/useApp.ts';

const app = useApp();
const reviewers = async () => (await app.admin.ok.get('/admin/users/qa-reviewers')).data.map(({ id }) => id);

test('a reviewer is added by creating and promoting; a known email is 409 and can be found', async () => {
  const { id } = await app.admin.ok.post('/admin/users/', { email: ' New@Example.com', role: 'qa' });
  expect(await reviewers()).not.toContain(id);
  expect((await app.admin.ok.post(`/admin/users/${id}/promote-to-reviewer`)).qa_reviewer_info).toEqual({
    is_available: true,
  });
  expect(await reviewers()).toContain(id);
  expect((await app.admin.post('/admin/users/', { email: 'NEW@example.com', role: 'qa' })).status).toBe(409);
  expect((await app.admin.ok.get('/admin/users/with_stats?email=NEW@example.com')).data).toMatchObject([
    { id },
  ]);
  expect((await app.admin.post('/admin/users/', { email: 'new', role: 'qa' })).body.detail[0].msg).toBe(
    'Please enter a valid email address.',
  );
});

test('an admin made a reviewer stays admin, and someone with no email cannot become staff', async () => {
  expect((await app.admin.ok.post(`/admin/users/${app.admin.id}/promote-to-reviewer`)).role).toBe('admin');
  const { contributor } = await app.admin.ok.upload({ contributor: 'handle-only' });
  expect((await app.admin.post(`/admin/users/${contributor.id}/promote-to-reviewer`)).status).toBe(409);
  expect((await app.admin.put(`/admin/users/${contributor.id}`, { role: 'qa' })).status).toBe(409);
});

test.each([
  ['deactivation', 401, (id) => app.admin.ok.delete(`/admin/users/${id}`)],
  ['the loss of a staff role', 403, (id) => app.admin.ok.put(`/admin/users/${id}`, { role: 'customer' })],
  ['a role that is not admitted', 403, (id) => app.admin.ok.put(`/admin/users/${id}`, { role: 'qa_admin' })],
])('%s holds from the next request and returns open work', async (_name, status, remove) => {
  const qa = await app.addUser('qa');
  const [open, done] = await app.clips(2);
  await app.admin.ok.assign([open, done], qa);
  await qa.ok.approve(done);
  await remove(qa.id);
  expect((await qa.approve(open)).status).toBe(status);
  expect(await app.admin.ok.get(`/submission/${open}`)).toMatchObject({
    status: 'pending',
    assigned_reviewer: null,
  });
  expect((await app.admin.ok.get(`/submission/${done}`)).assigned_reviewer.id).toBe(qa.id);
  expect(await reviewers()).not.toContain(qa.id);
});

test('activation lets someone back in', async () => {
  const qa = await app.addUser('qa');
  expect((await app.admin.ok.delete(`/admin/users/${qa.id}`)).deleted_at).not.toBeNull();
  expect((await app.admin.ok.post(`/admin/users/${qa.id}/restore`)).deleted_at).toBeNull();
  expect((await qa.get('/category')).status).toBe(200);
});

test('your own profile never changes your email or role', async () => {
  const qa = await app.addUser('qa');
  const change = {
    email: 'boss@example.com',
    role: 'admin',
    name: 'Q',
    phone: '+1 555 0100',
    notifications: true,
  };
  expect(await qa.ok.put('/users/me', change)).toMatchObject({ ...change, email: qa.email, role: 'qa' });
  expect(await qa.ok.put('/users/me', { phone: '' })).toMatchObject({
    name: 'Q',
    phone: null,
    notifications: true,
  });
});

test('an admin always remains, even when two remove each other at once', async () => {
  const { admin } = app;
  expect((await admin.delete(`/admin/users/${admin.id}`)).body.detail).toBe(
    'You cannot deactivate yourself.',
  );
  expect((await admin.put(`/admin/users/${admin.id}`, { role: 'qa' })).status).toBe(409);
  const rival = await app.addUser('admin');
  const answers = await Promise.all([
    admin.delete(`/admin/users/${rival.id}`),
    rival.at(app.urls[1]).put(`/admin/users/${admin.id}`, { role: 'qa' }),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
});
