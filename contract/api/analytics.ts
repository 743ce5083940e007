import { z } from 'zod';
import { allStatuses, statuses } from '../constants.ts';
import { dateFilters, dateWindow, Id, Instant, limit, listOf, Named } from './common.ts';
import { endpoint } from './endpoint.ts';
import { Review } from './reviews.ts';
import { Target } from './targets.ts';

const n = z.number();
/** A rate runs from 0 to 100. It is null when there is nothing to divide by. */
const Rate = n.nullable();
/** A share comes with its 95% Wilson interval. */
const Share = z.object({ count: n, total: n, rate: n, low: n, high: n }).nullable();
const decided = { approved: n, rejected: n };
const CategoryRow = Named.extend({ parent_id: z.string().nullable() });
const Days = z.object({ days: z.coerce.number().int().min(1).max(366).default(30) });
const team = { method: 'GET', access: 'analytics' } as const;
const progress = { method: 'GET', access: 'progress' } as const;
const own = { method: 'GET', access: 'review' } as const;

export const getSummary = endpoint({
  ...team,
  path: '/dashboard/admin/summary',
  summary: 'Count the queue and the decisions',
  response: z.object({
    items_in_queue: n,
    items_reviewed_today: n,
    total_approved: n,
    total_rejected: n,
    avg_review_ms: n.nullable(),
  }),
});

export const listRecentActivity = endpoint({
  ...team,
  access: 'manage',
  path: '/dashboard/admin/recent_activity',
  summary: 'List the latest decisions',
  query: z.object({ limit: limit(5) }),
  response: listOf(Review),
});

export const listRecentSubmissions = endpoint({
  ...progress,
  path: '/dashboard/admin/recent_submissions',
  summary: 'List the latest submissions',
  query: z.object({ limit: limit(10) }),
  response: listOf(
    z.object({ id: z.string(), category: Named, submitted_at: Instant, status: z.enum(allStatuses) }),
  ).extend({
    /** While checks are in use, anyone but an admin is sent only what is assigned to them. */
    own_only: z.boolean(),
  }),
});

export const getOverview = endpoint({
  ...progress,
  path: '/analytics/admin/overview',
  summary: 'Count submissions by status, and estimate the end of the collection',
  response: z.object({
    submissions_by_status: z.array(z.object({ status: z.enum(statuses), count: n })),
    required_total_submissions: n,
    /** The approvals, without those past a target or in a category that has none. */
    approved_toward_targets: n,
    completion: z.object({
      state: z.enum(['no_targets', 'complete', 'no_pace', 'estimated']),
      /** The day as YYYY-MM-DD. It is set only when the state is `estimated`. */
      date: z.string().nullable(),
      /** The categories short of their target with no approval in the last 14 days. */
      stalled: z.array(Named),
      /** Every category short of its target. */
      short: z.array(Named.extend({ remaining: n })),
    }),
  }),
});

export const listCategoryProgress = endpoint({
  ...progress,
  path: '/analytics/admin/category_progress',
  summary: "Give each category's approvals and pace, its children's included",
  response: listOf(
    CategoryRow.extend({
      target: n.nullable(),
      approved: n,
      approvals_per_day: n,
      estimated_completion: z.string().nullable(),
    }),
  ),
});

export const listCategoryStats = endpoint({
  ...progress,
  path: '/analytics/admin/category_qa_stats',
  summary: 'Count what is filed directly in each category, so that the rows sum to the total',
  query: z.object({ affiliate_company_id: Id.optional() }),
  response: listOf(CategoryRow.extend({ accepted: n, rejected: n, other: n })),
});

export const listCategoryTargets = endpoint({
  ...progress,
  path: '/analytics/admin/category_targets',
  summary: 'List the collection targets',
  response: listOf(CategoryRow.extend({ total: n })),
});

export const listDevices = endpoint({
  ...progress,
  path: '/analytics/admin/device_distribution',
  summary: 'Share submissions among devices, commonest first',
  response: listOf(z.object({ name: z.string(), count: n, percent: n })),
});

export const listAffiliates = endpoint({
  ...progress,
  path: '/analytics/admin/affiliate_companies',
  summary: 'List the companies to filter by',
  response: listOf(Named),
});

export const listTeamStats = endpoint({
  ...team,
  path: '/analytics/admin/team_stats',
  summary: "Count each member's decisions, most first",
  query: z.object(dateWindow),
  response: listOf(Named.extend({ reviewed_items: n })),
});

export const listQueueHealth = endpoint({
  ...team,
  path: '/analytics/admin/queue_health',
  summary: 'Count the unreviewed submissions filed directly in each category that has any',
  response: listOf(z.object({ category_id: z.string(), category: z.string(), unreviewed: n })),
});

export const listConsistency = endpoint({
  ...team,
  path: '/analytics/admin/decision_consistency',
  summary: "Set each reviewer's approval rate beside the team's in the same categories",
  response: listOf(
    Named.extend({
      ...decided,
      approval_rate: Rate,
      /** The whole team's rate in each category, weighted by this reviewer's own mix of categories. */
      team_approval_rate: Rate,
      team_reviews: n,
      /** How often they answered a gold clip correctly. */
      gold: Share,
      /** How often they decided as the other reviewer did, among the clips that were reviewed twice. */
      agreement: Share,
    }),
  ).extend({
    /** Krippendorff's alpha over the clips reviewed twice; null until two of their decisions differ in kind. */
    alpha: n.nullable(),
    double_reviewed: n,
  }),
});

export const listDailyFlow = endpoint({
  ...team,
  path: '/analytics/admin/daily_flow',
  summary: "Count what came in and what was decided on each of the viewer's last days",
  query: Days,
  response: listOf(z.object({ day: z.string(), submitted: n, ...decided })),
});

export const listRejectionReasons = endpoint({
  ...team,
  path: '/analytics/admin/rejection_reasons',
  summary: 'Count rejections by category and reason, most first',
  query: z.object(dateFilters),
  response: listOf(z.object({ category_id: z.string(), category: z.string(), reason: z.string(), count: n })),
});

export const getConfidence = endpoint({
  ...team,
  path: '/analytics/admin/confidence',
  summary: 'Count decisions in each tenth of AI confidence',
  response: z.object({
    bands: z.array(z.object({ band: n, ...decided, approval_rate: Rate })),
    /** How often, in percent, an approved clip has a higher score band than a rejected one. A tie counts as half. */
    ranking_accuracy: Rate,
    unscored: n,
  }),
});

export const getMyAnalytics = endpoint({
  ...own,
  path: '/analytics/reviewer/me',
  summary: 'Count your own decisions',
  response: z.object({
    my_total_reviews: n,
    my_approved_reviews: n,
    my_rejected_reviews: n,
    my_approval_rate: Rate,
    my_avg_review_ms: n.nullable(),
  }),
});

export const getMyDetails = endpoint({
  ...own,
  path: '/analytics/reviewer/me/details',
  summary: 'Break your decisions down; `days` bounds per_day and the targets',
  query: Days,
  response: z.object({
    per_day: z.array(z.object({ day: z.string(), ...decided })),
    reasons: z.array(z.object({ reason: z.string(), count: n })),
    categories: z.array(Named.extend({ ...decided, avg_review_ms: n.nullable() })),
    targets: z.array(Target),
  }),
});
