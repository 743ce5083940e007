import { beforeAll, expect, test } from 'vitest';
import * as api from '#contract/api';
import { client } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

// Who gets past the door of each route, written out rather than derived from the declarations.
const ANY_TOKEN =
  'admin qa_admin qa human_agent customer deactivated upload contributor_app read contributor_tokens';
const CONTRIBUTOR = 'contributor admin_as_contributor';
const ANYONE = `nobody revoked_contributor ${ANY_TOKEN} ${CONTRIBUTOR}`;
const STAFF = 'admin qa_admin qa human_agent';
const PROGRESS = 'admin qa_admin qa';
const ANALYSTS = 'admin qa_admin';
const ADMIN = 'admin';

const matrix = {
  'GET /config': ANYONE,
  'POST /auth/redeem': ANYONE,
  'GET /auth/demo/accounts': ANYONE,
  'POST /auth/demo/session': ANYONE,
  'GET /media/:id/:name': ANYONE,
  'POST /auth/check-eligibility': ANY_TOKEN,
  'POST /auth/logout': ANY_TOKEN,
  'POST /auth/sync': STAFF,
  'PUT /users/me': STAFF,

  'POST /contributor/invitation': ANYONE,
  'POST /contributor/join': ANYONE,
  'GET /contributor/me': CONTRIBUTOR,
  'POST /contributor/consent': CONTRIBUTOR,
  'PUT /contributor/payout_address': CONTRIBUTOR,
  'PUT /contributor/erasure': CONTRIBUTOR,
  'GET /contributor/categories': CONTRIBUTOR,
  'GET /contributor/recordings': CONTRIBUTOR,
  'POST /contributor/recordings': CONTRIBUTOR,
  'POST /contributor/recordings/:id/withdraw': CONTRIBUTOR,
  'GET /contributor/payouts': CONTRIBUTOR,
  'POST /admin/contributors/:id/link': 'admin contributor_tokens',
  'POST /admin/contributor_tokens': 'admin contributor_tokens',
  'DELETE /admin/contributors/:id/link': ADMIN,
  'POST /admin/contributors': ADMIN,
  'POST /admin/contributors/:id/payout_address': ADMIN,
  'GET /admin/contributor_limits': ADMIN,
  'PUT /admin/contributor_limits': ADMIN,
  'GET /admin/terms': ADMIN,
  'POST /admin/terms': ADMIN,
  'GET /admin/invitations': ADMIN,
  'POST /admin/invitations': ADMIN,
  'GET /admin/invitations/:id': ADMIN,
  'DELETE /admin/invitations/:id': ADMIN,

  'POST /submission': 'admin upload contributor_app',
  'GET /submission/all': STAFF,
  'GET /submission/:id': STAFF,
  'GET /submission/:id/assets': STAFF,
  'POST /submission/:id/review': STAFF,
  'GET /submission/reviews': STAFF,
  'POST /submission/batch_assign': ADMIN,
  'POST /submission/batch-auto-assign': ADMIN,
  'POST /submission/export': ADMIN,
  'GET /submission/:id/duplicates/:match_id': STAFF,
  'POST /review/next': STAFF,
  'GET /review/rules': STAFF,
  'GET /review/undoable': STAFF,
  'POST /review/:id/undo': STAFF,
  'POST /submission/:id/reopen': ADMIN,
  'POST /submission/:id/withdraw': ADMIN,
  'POST /submission/assign_matching': ADMIN,
  'POST /submission/batch_reject': ADMIN,
  'PATCH /submission/:id': ADMIN,
  'PUT /submission/:id/regions': ADMIN,
  'POST /submission/bulk': ADMIN,
  'POST /category/:id/merge': ADMIN,
  'GET /admin/models': ANALYSTS,
  'GET /analytics/admin/model_agreement': ANALYSTS,
  'POST /admin/scores': 'admin read',
  'DELETE /admin/scores': ADMIN,
  'POST /admin/scores/file': 'admin read',
  'GET /admin/second_look': ADMIN,
  'PUT /admin/second_look/:id': ADMIN,
  'GET /admin/model': ADMIN,
  'GET /admin/model/classes': ADMIN,
  'POST /admin/model/install': ADMIN,
  'POST /admin/model/file': ADMIN,
  'GET /admin/spot_checks': ADMIN,
  'POST /admin/spot_checks': ADMIN,
  'GET /admin/spot_checks/preview': ADMIN,
  'GET /admin/spot_checks/:id': ADMIN,
  'GET /admin/spot_checks/:id/rest': ADMIN,
  'POST /admin/spot_checks/:id/accept': ADMIN,
  'POST /admin/spot_checks/:id/abandon': ADMIN,
  'POST /admin/spot_checks/:id/take_back': ADMIN,
  'POST /admin/spot_checks/:id/reopen_unheard': ADMIN,
  'GET /admin/deliveries': ADMIN,
  'POST /admin/deliveries': ADMIN,
  'GET /admin/deliveries/:id': ADMIN,
  'PUT /admin/deliveries/:id': ADMIN,
  'DELETE /admin/deliveries/:id': ADMIN,
  'GET /admin/deliveries/:id/parts': ADMIN,
  'PUT /admin/deliveries/:id/parts/:number': ADMIN,
  'PUT /admin/deliveries/:id/manifest': ADMIN,
  'POST /admin/deliveries/:id/preview': ADMIN,
  'POST /admin/deliveries/:id/start': ADMIN,
  'GET /admin/deliveries/:id/problems': ADMIN,
  'GET /admin/deliveries/:id/statement': ADMIN,
  'POST /admin/deliveries/:id/withdraw': ADMIN,
  'GET /admin/events': ADMIN,
  'GET /admin/policy': ADMIN,
  'PUT /admin/policy': ADMIN,
  'GET /admin/gold': ADMIN,
  'POST /admin/gold': ADMIN,
  'GET /admin/disagreements': ADMIN,
  'GET /admin/disagreements/:id': ADMIN,
  'POST /admin/disagreements/:id/settle': ADMIN,
  'POST /admin/disagreements/:id/undo': ADMIN,
  'GET /admin/contributors': ADMIN,
  'GET /admin/contributors/:id': ADMIN,
  'PUT /admin/contributors/:id': ADMIN,
  'POST /admin/contributors/:id/reject_all': ADMIN,
  'POST /admin/contributors/:id/erase': ADMIN,
  'GET /admin/ledger': ADMIN,
  'GET /admin/payout/all': ADMIN,
  'GET /admin/payout/overview': ADMIN,
  'GET /admin/payout/preview': ADMIN,
  'POST /admin/payout/run': ADMIN,
  'GET /admin/payout/:id': ADMIN,
  'POST /admin/payout/:id/retry': ADMIN,
  'POST /admin/payout/retry': ADMIN,
  'POST /admin/payout/:id/cancel': ADMIN,
  'POST /admin/payout/resume': ADMIN,
  'GET /admin/payout/files': ADMIN,
  'POST /admin/payout/files': ADMIN,
  'GET /admin/payout/files/:id/download': ADMIN,
  'POST /admin/payout/mark': ADMIN,
  'POST /admin/payout/unfreeze': ADMIN,
  'POST /admin/dataset_exports': ADMIN,
  'GET /admin/dataset_exports/:id': ADMIN,
  'GET /dataset_exports/:id/download': ANYONE,
  'POST /admin/releases': ADMIN,
  'GET /admin/releases': 'admin read',
  'GET /admin/releases/:id': 'admin read',
  'GET /admin/releases/:id/left_out': 'admin read',
  'GET /admin/releases/:id/amendments': 'admin read',
  'GET /admin/releases/:id/changes': 'admin read',
  'GET /admin/releases/:id/download': 'admin read',
  'POST /admin/releases/:id/exports': ADMIN,
  'POST /payout/request': 'admin contributor_app',

  'GET /category': STAFF,
  'GET /category/nested': STAFF,
  'GET /category/:id': STAFF,
  'POST /category': ADMIN,
  'PUT /category/:id': ADMIN,
  'DELETE /category/:id': ADMIN,
  'GET /rejection_reasons': STAFF,
  'GET /rejection_reasons/:id': STAFF,
  'POST /rejection_reasons': ADMIN,
  'PUT /rejection_reasons/:id': ADMIN,
  'DELETE /rejection_reasons/:id': ADMIN,
  'GET /admin/companies': ADMIN,
  'POST /admin/companies': ADMIN,
  'GET /admin/companies/:id': ADMIN,
  'PUT /admin/companies/:id': ADMIN,
  'DELETE /admin/companies/:id': ADMIN,

  'GET /admin/users/qa-reviewers': ADMIN,
  'GET /admin/users/with_stats': ADMIN,
  'POST /admin/users': ADMIN,
  'GET /admin/users/:id': ADMIN,
  'PUT /admin/users/:id': ADMIN,
  'DELETE /admin/users/:id': ADMIN,
  'POST /admin/users/:id/restore': ADMIN,
  'POST /admin/users/:id/promote-to-reviewer': ADMIN,
  'PUT /admin/users/:id/availability': ADMIN,
  'POST /admin/users/:id/reset-identity': ADMIN,
  'POST /admin/users/:id/sign-in-link': ADMIN,
  'GET /admin/tokens': ADMIN,
  'POST /admin/tokens': ADMIN,
  'DELETE /admin/tokens/:id': ADMIN,
  'GET /admin/performance_targets': ADMIN,
  'POST /admin/performance_targets': ADMIN,
  'GET /admin/performance_targets/:id': ADMIN,
  'PUT /admin/performance_targets/:id': ADMIN,
  'DELETE /admin/performance_targets/:id': ADMIN,

  'GET /dashboard/admin/summary': ANALYSTS,
  'GET /dashboard/admin/recent_activity': ADMIN,
  'GET /dashboard/admin/recent_submissions': PROGRESS,
  'GET /analytics/admin/overview': PROGRESS,
  'GET /analytics/admin/category_progress': PROGRESS,
  'GET /analytics/admin/category_qa_stats': PROGRESS,
  'GET /analytics/admin/category_targets': PROGRESS,
  'GET /analytics/admin/device_distribution': PROGRESS,
  'GET /analytics/admin/affiliate_companies': PROGRESS,
  'GET /analytics/admin/team_stats': ANALYSTS,
  'GET /analytics/admin/queue_health': ANALYSTS,
  'GET /analytics/admin/decision_consistency': ANALYSTS,
  'GET /analytics/admin/daily_flow': ANALYSTS,
  'GET /analytics/admin/rejection_reasons': ANALYSTS,
  'GET /analytics/admin/confidence': ANALYSTS,
  'GET /analytics/reviewer/me': STAFF,
  'GET /analytics/reviewer/me/details': STAFF,
};

const app = useApp({ env: { EARSHOT_STAFF_ROLES: 'admin,qa,qa_admin,human_agent' } });
const callers = {};

beforeAll(async () => {
  const limited = async (scope) =>
    client(app.url, (await app.admin.ok.post('/admin/tokens', { name: scope, scope })).token);
  async function contributor(name) {
    const { token, contributor_id } = await app.admin.ok.post('/admin/contributor_tokens', {
      contributor: name,
    });
    return { ...client(app.url, token), id: contributor_id };
  }
  Object.assign(callers, {
    nobody: app.anonymous,
    admin: app.admin,
    qa_admin: await app.addUser('qa_admin'),
    qa: await app.addUser('qa'),
    human_agent: await app.addUser('human_agent'),
    customer: await app.addUser('qa'),
    deactivated: await app.addUser('admin'),
    upload: await limited('upload'),
    contributor_app: await limited('contributor_app'),
    read: await limited('read'),
    contributor_tokens: await limited('contributor_tokens'),
    contributor: await contributor('someone'),
    // An admin can contribute too, and that token carries none of their rights.
    admin_as_contributor: await contributor(app.admin.email),
    revoked_contributor: await contributor('someone-else'),
  });
  await app.admin.ok.put('/admin/policy', { contributor_page: true });
  await app.admin.ok.delete(`/admin/contributors/${callers.revoked_contributor.id}/link`);
  await app.admin.ok.put(`/admin/users/${callers.customer.id}`, { role: 'customer' });
  await app.admin.ok.delete(`/admin/users/${callers.deactivated.id}`);
});

test('the matrix, the declarations and the OpenAPI document name the same routes', async () => {
  const declared = Object.values(api).filter((value) => value.access);
  const { paths } = await app.anonymous.ok.get('/openapi.json');
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace('/api/v1', '').replace(/{(\w+)}/g, ':$1')}`,
    ),
  );
  expect(declared.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(Object.keys(matrix).sort());
  expect(documented.sort()).toEqual(Object.keys(matrix).sort());
  expect(
    paths['/api/v1/submission'].post.requestBody.content['multipart/form-data'].schema.required,
  ).toContain('audio');
});

test('no route is served without a declaration', () => {
  const served = app.app.printRoutes({ commonPrefix: false }).match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g);
  const outsideTheApi = [
    ...['/healthz', '/readyz', '/metrics', '/api/v1/openapi.json'],
    ...["the console's files", '/contribute', "that page's files"],
  ];
  expect(served).toHaveLength(Object.keys(matrix).length + outsideTheApi.length);
});

test.each(Object.entries(matrix))('%s admits: %s', async (call, admitted) => {
  const [method, template] = call.split(' ');
  // An id that is none stops the call after the access check, before it can change anything.
  const path = template.replace(/:\w+/g, 'none');
  const expected = {};
  const seen = {};
  for (const [name, caller] of Object.entries(callers)) {
    expected[name] = admitted.split(' ').includes(name)
      ? 'in'
      : ['nobody', 'deactivated', 'revoked_contributor'].includes(name)
        ? 401
        : 403;
    const [plain, slashed] = [await caller.send(method, path), await caller.send(method, `${path}/`)];
    expect(slashed.status).toBe(plain.status);
    expect(plain.status).toBeLessThan(500);
    seen[name] = [401, 403].includes(plain.status) ? plain.status : 'in';
  }
  expect(seen).toEqual(expected);
});
