/**
 * The console also runs against servers that offer only the core of /api/v1. This file finds out which features the
 * server has, and normalizes such a server's answers to the shapes of the contract.
 */
import type { Config } from '#contract/api/auth';
import type { Call } from '#contract/api/calls';
import type { SubmissionDetail } from '#contract/api/submissions';
import { slugOf, standardCategories } from '#contract/categories';
import { type AnyStatus, payoutStatuses, statuses } from '#contract/constants';
import { defaultStaffRoles } from '#contract/roles';
import { type Http, statusOf } from './http.ts';

/** 'earshot' is Earshot's own server; the others are what its `GET /config` lists. */
export type Feature =
  | 'earshot'
  | 'upload'
  | 'analysis'
  | 'back_office'
  | 'payouts'
  | 'continuous_review'
  | 'quality'
  | 'data_set'
  | 'contributor_page'
  | 'corrections'
  | 'predictions'
  | 'regions'
  | 'releases'
  | 'deliveries'
  | 'spot_checks';

/** Only Earshot's server measures audio, and has models listen to it. */
type Measured = 'analysis' | 'peaks' | 'duration_s' | 'predictions' | 'regions';
export type LoadedSubmission = Omit<SubmissionDetail, Measured> & Partial<Pick<SubmissionDetail, Measured>>;

export type Backend = Awaited<ReturnType<typeof loadBackend>>;

export async function loadBackend(http: Http, env: Record<string, string | undefined> = import.meta.env) {
  const own = await readConfig(http);
  const config = own ?? configOfBuild(env);
  const features = own ? ['earshot', ...own.features] : [];
  const confidenceScale = Number(env.VITE_CONFIDENCE_SCALE) || 1;
  const headers: Record<string, string> = own
    ? { 'X-Timezone': Intl.DateTimeFormat().resolvedOptions().timeZone }
    : {};

  return {
    productName: config.product_name,
    identity: config.identity,
    staffRoles: config.staff_roles,
    currency: config.currency,
    headers,
    /** Another server may still be applying an assignment when it answers. */
    refreshDelayMs: own ? 0 : 1000,
    has: (feature: Feature) => features.includes(feature),
    pathFor: (call: Call) => (trailingSlashCalls.includes(call) ? `${call}/` : call),
    normalize: (call: Call, json: unknown, sent: Headers): unknown =>
      own ? json : normalizeResponse(call, json, sent, confidenceScale),
  };
}

/** Returns null for a server that is not Earshot's. An outage throws, because it does not tell which it is. */
async function readConfig(http: Http): Promise<Config | null> {
  try {
    const config = await (await http('GET', '/config')).json().catch(() => null);
    return config?.identity?.provider && Array.isArray(config.features) && Array.isArray(config.staff_roles)
      ? config
      : null;
  } catch (error) {
    const status = statusOf(error) ?? 0;
    if (status >= 400 && status < 500 && status !== 408 && status !== 429) return null;
    throw error;
  }
}

const configOfBuild = (env: Record<string, string | undefined>): Config => ({
  product_name: env.VITE_PRODUCT_NAME || 'Earshot',
  identity: {
    provider: 'firebase',
    api_key: env.VITE_FIREBASE_API_KEY ?? '',
    auth_domain: env.VITE_FIREBASE_AUTH_DOMAIN ?? '',
    project_id: env.VITE_FIREBASE_PROJECT_ID ?? '',
    password_sign_in: env.VITE_FIREBASE_PASSWORD_SIGN_IN === 'true',
  },
  staff_roles: [...defaultStaffRoles],
  currency: 'USD',
  features: [],
});

/** Other servers may redirect these paths without a final slash, and the token is lost on the way. */
const trailingSlashCalls: Call[] = [
  'GET /submission/:id/assets',
  'GET /submission/reviews',
  'GET /category',
  'GET /category/nested',
  'POST /admin/users',
];

type Row = Record<string, unknown>;
const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const rowOf = (value: unknown) => (isRow(value) ? value : {});
const arrayOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const numberOf = (value: unknown) => (value != null && Number.isFinite(Number(value)) ? Number(value) : null);
const counts = (row: Row, ...fields: string[]) =>
  Object.fromEntries(fields.map((field) => [field, numberOf(row[field]) ?? 0]));
const nameIn = (value: unknown) => String((isRow(value) ? value.name : value) ?? '');

/** Another server may spell a standard category in its own way, such as 'dog-sounds'. */
function categoryNameIn(value: unknown) {
  const name = nameIn(value);
  return standardCategories.find((standard) => slugOf(standard) === slugOf(name)) ?? name;
}

/** Normalizes a row of a report. Where it has no id, its name serves as one. */
const reportRow =
  (...counted: string[]) =>
  (row: Row) => ({
    ...row,
    id: String(row.id ?? nameIn(row)),
    name: nameIn(row),
    ...counts(row, ...counted),
  });

const categoryReportRow =
  (...counted: string[]) =>
  (row: Row) => ({ ...reportRow(...counted)(row), name: categoryNameIn(row) });

type Normalizers = Partial<Record<Call, (row: Row, confidenceScale: number) => Row>>;

/** These normalize each row of a list. Whatever the server answers, the result is a list, if only an empty one. */
const rowNormalizers: Normalizers = {
  'GET /admin/payout/all': payout,
  'GET /submission/all': submission,
  'GET /dashboard/admin/recent_submissions': submission,
  'GET /submission/reviews': review,
  'GET /dashboard/admin/recent_activity': review,
  'GET /category/nested': category,
  'GET /admin/users/qa-reviewers': user,
  'GET /admin/users/with_stats': user,
  'GET /analytics/admin/team_stats': reportRow('reviewed_items'),
  'GET /analytics/admin/category_qa_stats': categoryReportRow('accepted', 'rejected', 'other'),
  'GET /analytics/admin/category_targets': categoryReportRow('total'),
  'GET /analytics/admin/device_distribution': reportRow('percent'),
  'GET /analytics/admin/affiliate_companies': reportRow(),
  'GET /analytics/admin/queue_health': (row) => ({
    category: categoryNameIn(row.category),
    ...counts(row, 'unreviewed'),
  }),
};

/** These normalize an answer that is a single record. */
const recordNormalizers: Normalizers = {
  'POST /auth/sync': (row) => ({ ...rowOf(row.user), ...row }),
  'GET /submission/:id': submission,
  'GET /analytics/admin/overview': overview,
  'GET /analytics/reviewer/me': (row) => ({
    ...row,
    ...counts(row, 'my_approved_reviews', 'my_rejected_reviews'),
  }),
  'POST /submission/batch-auto-assign': assignment,
  'POST /submission/batch_assign': assignment,
};

function normalizeResponse(call: Call, json: unknown, headers: Headers, confidenceScale: number) {
  const normalizeRow = (row: unknown) =>
    (rowNormalizers[call] ?? recordNormalizers[call])?.(rowOf(row), confidenceScale) ?? row;
  const found = Array.isArray(json) ? json : (rowOf(json).data ?? rowOf(json).items);
  const rows = rowNormalizers[call]
    ? arrayOf(found ?? Object.values(rowOf(json)).find(Array.isArray))
    : found;
  if (!Array.isArray(rows)) return normalizeRow(json);
  const total =
    rowOf(json).total_count ?? rowOf(rows[0]).total_count ?? headers.get('x-total-count') ?? rows.length;
  return { ...rowOf(json), data: rows.map(normalizeRow), total_count: Number(total) };
}

const statusNames: Record<string, AnyStatus> = {
  withdrawn: 'withdrawn',
  under_review: 'under_review',
  approved: 'approved',
  approve: 'approved',
  accepted: 'approved',
  passed: 'approved',
  rejected: 'rejected',
  reject: 'rejected',
  failed: 'rejected',
};

const statusIn = (row: Row) => statusNames[String(row.status).toLowerCase()] ?? 'pending';

function payout(row: Row) {
  const status = payoutStatuses.find((known) => known === String(row.status).toUpperCase()) ?? 'IN_PROGRESS';
  const currency = /^[a-z]{3}$/i.test(String(row.currency)) ? row.currency : 'USD';
  return { ...row, status, currency, amount: Number(row.amount ?? NaN) };
}

function overview(row: Row) {
  const given = arrayOf(row.submissions_by_status).map(rowOf);
  const countOf = (status: AnyStatus) =>
    given.reduce((sum, entry) => sum + (statusIn(entry) === status ? (numberOf(entry.count) ?? 0) : 0), 0);
  return {
    submissions_by_status: statuses.map((status) => ({ status, count: countOf(status) })),
    ...counts(row, 'required_total_submissions'),
  };
}

function user(row: Row) {
  const figures = ['approval_rate', 'reviewed_items', 'total_made'].map((field) => [
    field,
    numberOf(row[field]),
  ]);
  return { ...row, id: String(row.id), ...Object.fromEntries(figures) };
}

function submission(row: Row, confidenceScale: number) {
  return {
    ...row,
    id: String(row.id),
    status: statusIn(row),
    ...(isRow(row.category) && { category: { ...row.category, name: categoryNameIn(row.category) } }),
    ai_confidence: typeof row.ai_confidence === 'number' ? row.ai_confidence / confidenceScale : null,
    submission_metadata: rowOf(row.submission_metadata),
    flags: [],
    // Another server's fields of these names could have any shape.
    predictions: undefined,
    regions: undefined,
  };
}

function review(row: Row) {
  const id = row.id ?? `${row.submission_id} ${row.reviewed_at}`;
  return { ...row, id, submission_id: String(row.submission_id), reviewer: rowOf(row.reviewer) };
}

function category(row: Row): Row {
  return {
    ...row,
    name: categoryNameIn(row),
    subcategories: arrayOf(row.subcategories ?? row.children).map((child) => category(rowOf(child))),
  };
}

function assignment(row: Row) {
  const failures = arrayOf(row.failed_assignments).map((failure) =>
    isRow(failure)
      ? {
          submission_id: String(failure.submission_id ?? failure.id),
          reason: String(failure.reason ?? failure.error ?? ''),
        }
      : { submission_id: String(failure), reason: '' },
  );
  return { ...row, failed_assignments: failures };
}
