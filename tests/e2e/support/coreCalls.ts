const reviews = Array.from({ length: 120 }, (_, index) => ({
  id: index,
  submission_id: 1000 + index,
  ...(index > 0 && { decision: 'approve', reviewer: { email: 'qa@example.com' }, reviewed_at: 'last week' }),
}));

const submissions = [
  {
    id: 'aaaaaaaa-1',
    category_id: 2,
    status: 'pending',
    ai_confidence: 85,
    submitted_at: '2026-03-14T12:00:00Z',
    device_info: { os: 'Android' },
    submission_metadata: { room_type: 'kitchen' },
  },
  { id: 'bbbbbbbb-2', category_id: 3, status: 'quarantined', ai_confidence: 20 },
  { id: 7 },
];

export const listShapes = {
  'an object': (data) => ({ json: { data, total_count: 43 } }),
  'an array with total_count': (data) => ({ json: data.map((row) => ({ ...row, total_count: 43 })) }),
  'an array with a header': (data) => ({ json: data, headers: { 'x-total-count': '43' } }),
};

const categories = [
  { id: 1, name: 'Home', children: [{ id: 2, name: 'Doorbell' }] },
  { id: 4, name: 'Street', subcategories: [{ id: 3, name: 'Siren' }] },
];

const dates = 'date_filter start_date end_date category_id';

/**
 * The core of /api/v1, written out apart from the contract so that the two cannot drift together: each call,
 * the query parameters and body fields it takes, and an answer as sparse and odd as it may be.
 */
export const coreCalls = {
  'POST /auth/sync': { answer: ({ email }) => ({ json: { id: 1, email, role: email.split('@')[0] } }) },
  'POST /auth/check-eligibility': { body: 'email', json: { allowed: true } },

  'GET /submission/all': {
    query: `status skip limit assigned_to_me sort_order ${dates}`,
    answer: ({ listShape }) => listShapes[listShape](submissions),
  },
  'GET /submission/reviews/': {
    query: `skip limit decision ${dates}`,
    answer: ({ query: { skip, limit } }) => ({
      json: { data: reviews.slice(+skip, +skip + +limit), total_count: reviews.length },
    }),
  },
  'GET /submission/:id': {
    answer: ({ id }) => ({ json: submissions.find((row) => row.id === id) ?? { id } }),
  },
  'GET /submission/:id/assets/': {
    answer: ({ origin }) => ({
      json: { 'a/recording.mp3': `${origin}/tone.mp3`, 'a/metadata.json': `${origin}/unread` },
    }),
  },
  'POST /submission/:id/review': { body: 'decision reason notes' },
  'POST /submission/batch_assign': { body: 'submission_ids reviewer_id' },
  'POST /submission/batch-auto-assign': {
    body: 'submission_ids',
    json: { message: 'Done', successful_ids: ['aaaaaaaa-1'], failed_assignments: ['bbbbbbbb-2', { id: 7 }] },
  },
  'POST /submission/export': {
    body: 'submission_ids include_audio include_metadata',
    answer: () => ({ blob: 'PK' }),
  },

  'GET /category/nested/': { json: categories },
  'GET /category/': { json: { data: categories } },

  'GET /dashboard/admin/summary': { json: { total_approved: 3, total_rejected: 1 } },
  'GET /dashboard/admin/recent_activity': { query: 'limit', json: reviews.slice(0, 2) },
  'GET /dashboard/admin/recent_submissions': {
    query: 'limit',
    json: [
      { id: 5, status: 'passed' },
      { id: 6, status: 'odd' },
    ],
  },
  'GET /analytics/admin/overview': {
    json: {
      submissions_by_status: [{ status: 'APPROVED', count: 2 }, { status: 'passed', count: '1' }, {}],
      required_total_submissions: 2,
    },
  },
  'GET /analytics/reviewer/me': {},
  'GET /analytics/admin/decision_consistency': {},
  'GET /analytics/admin/queue_health': { json: [{ category: 'knock', unreviewed: 4 }, {}] },
  'GET /analytics/admin/category_progress': {},
  'GET /analytics/admin/category_qa_stats': {
    query: 'affiliate_company_id',
    json: {
      data: [
        { name: 'Knock', accepted: 3 },
        { name: 'Clap', other: 1 },
      ],
    },
  },
  'GET /analytics/admin/device_distribution': { json: [{ percent: 100 }] },
  'GET /analytics/admin/affiliate_companies': { json: [{ id: 1, name: 'Field team' }] },
  'GET /analytics/admin/team_stats': {
    query: 'date_from date_to',
    json: { members: [{ name: 'Night shift', reviewed_items: 60 }, {}] },
  },
  'GET /analytics/admin/category_targets': { json: [{ name: 'Knock', total: 6 }] },

  'GET /admin/users/qa-reviewers': {
    json: [
      { id: 2, email: 'qa@example.com', qa_reviewer_info: { is_available: true } },
      { id: 3, email: 'away@example.com' },
    ],
  },
  // The console offers skip and limit, and copes with a server that ignores them, as this one does.
  'GET /admin/users/with_stats': {
    query: 'date_from date_to name role category skip limit',
    json: [
      { id: 4, email: 'agent@example.com', total_made: '1.50' },
      { id: 5, email: 'gone@example.com', deleted_at: '2026-01-01' },
    ],
  },
  'PUT /users/me': { body: 'email name phone' },
  'POST /admin/users/': { body: 'email role', answer: () => ({ status: 409, json: { detail: 'Exists' } }) },
  'PUT /admin/users/:id': { body: 'role' },
  'DELETE /admin/users/:id': {},
  'POST /admin/users/:id/restore': {},
  'PUT /admin/users/:id/availability': { body: 'is_available' },
  'POST /admin/users/:id/promote-to-reviewer': {},

  'GET /admin/payout/all': {
    query: 'page limit status from_date to_date',
    json: {
      items: [
        {
          id: 'p1',
          amount: '1234.5',
          status: 'FAILED',
          user_id: 4,
          requested_at: '2026-03-04T17:05:00Z',
          error_message: 'No account',
        },
        { id: 'p2', amount: 2, currency: 'EUR', status: 'ON_HOLD', requested_at: 'soon' },
        { id: 3 },
      ],
      total_count: 3,
    },
  },
  'POST /admin/payout/:id/retry': {},
};
