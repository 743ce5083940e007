import { pick } from 'es-toolkit';
import type { EventFacts } from '#contract/api';
import { explainedPayoutEvents } from '#contract/events';
import { toMajor } from '#contract/money';
import type { EventRow, Related, RelatedReview } from './related.ts';

// The facts of each type of event are listed in contract/api/eventFacts.ts.

/** These are stored in an event under the very name of the fact. */
const storedFacts = [
  ...[
    'method',
    'merged',
    'mutes_added',
    'mutes_removed',
    'name',
    'from_name',
    'archived',
    'target',
    'from_target',
    'ai_confidence',
    'from_ai_confidence',
  ],
  ...[
    'role',
    'from_role',
    'count',
    'backup_at',
    'spot_check_id',
    'release_id',
    'delivery_id',
    'terms_version',
  ],
] as const;

type Major = (minor: unknown) => number | undefined;

function namedFacts({ data }: EventRow, { category, company, person }: Related): EventFacts {
  const unlessNull = <T>(id: unknown, find: (id: unknown) => T) => (id === null ? null : find(id));
  return {
    category: category(data?.category_id),
    from_category: category(data?.from_category_id),
    parent: unlessNull(data?.parent_id, category),
    from_parent: unlessNull(data?.from_parent_id, category),
    company: unlessNull(data?.company_id, company),
    from_company: unlessNull(data?.from_company_id, company),
    from_contributor: unlessNull(data?.from_contributor_id, person),
    ...(data && 'contributor_id' in data && { contributor: unlessNull(data.contributor_id, person) }),
  };
}

const verdictOf = (review?: RelatedReview): EventFacts => ({
  decision: review?.decision,
  reason: review?.reason ?? undefined,
  notes: review?.notes ?? undefined,
});

function recordingFacts(event: EventRow, related: Related, major: Major): EventFacts {
  const { type, data, at, actor_id, submission_id } = event;
  const reviews = related.reviews.filter((review) => review.submission_id === submission_id);
  const review = reviews.find(({ id }) => id === data?.review_id);
  // An event that does not name its review finds it by who made it and when.
  const madeNow = reviews.filter(
    (made) => made.reviewer_id === actor_id && made.reviewed_at === at && !made.corrects,
  );
  const takenBack = {
    from_decision: review?.decision,
    from_reason: review?.reason ?? undefined,
    reversed: major(review?.earned_minor),
  };
  switch (type) {
    case 'approved':
    case 'rejected': {
      const made =
        review ?? madeNow.find(({ decision }) => (decision === 'approve') === (type === 'approved'));
      const category = related.category(made?.category_id);
      return { ...verdictOf(made), method: made?.method, category, credited: major(made?.earned_minor) };
    }
    case 'undone':
      return takenBack;
    case 'reopened':
      return { ...takenBack, notes: review?.revoked_note ?? undefined };
    case 'withdrawn':
      return { reversed: major(reviews.find(({ given_back }) => given_back)?.earned_minor) };
    case 'overturned':
      return { ...takenBack, ...verdictOf(madeNow.find((made) => made !== review)) };
    case 'moved':
    case 'edited': {
      const corrected = reviews.find(({ id }) => id === data?.from_review_id);
      return { reversed: major(corrected?.earned_minor), credited: major(review?.earned_minor) };
    }
    default:
      return { check: data?.kind, decision: data?.decision } as EventFacts;
  }
}

function payoutFacts({ id, type, data }: EventRow, related: Related, major: Major): EventFacts {
  const payout = related.payout(data?.payout_id);
  if (!payout) return {};
  // An event from before causes were kept still has one, for as long as nothing else has happened to its payout.
  const latest =
    payout.last_event === id && explainedPayoutEvents.includes(type) ? payout.error_message : null;
  return {
    payout: { id: payout.id, amount: major(payout.amount_minor) ?? 0 },
    channel: data?.file_id ? 'file' : data?.attempt_id ? 'paypal' : undefined,
    cause: related.cause(data?.cause_id)?.message ?? latest ?? undefined,
  };
}

export function factsOf(event: EventRow, related: Related, currency: string): EventFacts {
  const { type, user_id, submission_id } = event;
  const data = event.data ?? {};
  if (type === 'policy_changed') return { fields: Object.keys(data) };
  const major: Major = (minor) => (typeof minor === 'number' ? toMajor(minor, currency) : undefined);
  const recording = related.recording(submission_id);
  const aboutContributor = /^(contributor|payout)_/.test(type);
  return {
    ...(pick(data, storedFacts) as EventFacts),
    original_name: recording?.original_name || undefined,
    contributor: related.person(aboutContributor ? user_id : related.contributorAt(event)),
    fields: typeof data.fields === 'string' ? data.fields.split(' ').filter(Boolean) : undefined,
    rate: major(data.rate_minor),
    from_rate: major(data.from_rate_minor),
    token: related.token(data.token_id),
    performance_target: related.target(data.target_id),
    ...(data.reason_id && { reason: String(data.name) }),
    ...namedFacts(event, related),
    ...(recording && recordingFacts(event, related, major)),
    ...payoutFacts(event, related, major),
  };
}
