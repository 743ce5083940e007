/** What can appear in a submission's history. */
const submissionEvents = [
  'submitted',
  'assigned',
  'unassigned',
  'moved',
  'edited',
  'regions_edited',
  'mute_suggested',
  'approved',
  'rejected',
  'undone',
  'reopened',
  'overturned',
  'withdrawn',
  'gold_marked',
  'gold_unmarked',
  'approval_confirmed',
  'approval_unconfirmed',
  'check_answered',
  'check_undone',
  'disagreement_settled',
  'settlement_undone',
] as const;

export const eventTypes = [
  ...submissionEvents,
  ...(['signed_in', 'signed_out', 'sign_in_link_made', 'identity_bound', 'identity_reset'] as const),
  ...(['token_made', 'token_revoked'] as const),
  ...(['user_added', 'user_changed', 'user_deactivated', 'user_activated', 'user_promoted'] as const),
  ...(['reviewer_available', 'reviewer_unavailable'] as const),
  ...(['contributor_changed', 'contributor_held', 'contributor_released', 'contributor_erased'] as const),
  ...(['category_added', 'category_changed', 'category_deleted', 'category_merged'] as const),
  ...(['reason_added', 'reason_changed', 'reason_deleted'] as const),
  ...(['company_added', 'company_changed', 'company_deleted'] as const),
  ...(['target_added', 'target_changed', 'target_deleted', 'policy_changed'] as const),
  ...(['payout_requested', 'payout_sent', 'payout_completed', 'payout_failed', 'payout_unclaimed'] as const),
  ...(['payout_pending', 'payout_retried', 'payout_needs_attention', 'payouts_unfrozen'] as const),
  ...(['payout_cancelled', 'payout_postponed'] as const),
  ...(['model_installed', 'scores_imported', 'scores_removed'] as const),
  ...(['spot_check_started', 'spot_check_accepted'] as const),
  ...(['spot_check_abandoned', 'spot_check_taken_back'] as const),
  ...(['release_made', 'release_exported'] as const),
  ...(['exported', 'data_set_exported', 'restored'] as const),
] as const;
export type EventType = (typeof eventTypes)[number];

/** The events that come with a cause, which says why a payout did not go through. */
export const explainedPayoutEvents: readonly EventType[] = [
  'payout_failed',
  'payout_unclaimed',
  'payout_needs_attention',
];
