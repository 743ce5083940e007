export const apiBase = '/api/v1';

export const statuses = ['pending', 'under_review', 'approved', 'rejected'] as const;
/** An undecided recording that is withdrawn leaves the queue under this status. A decided one keeps its own. */
export const allStatuses = [...statuses, 'withdrawn'] as const;
export type AnyStatus = (typeof allStatuses)[number];
export const undecidedStatuses = ['pending', 'under_review'] as const;
export const decidedStatuses = ['approved', 'rejected'] as const;

export const decisions = ['approve', 'reject'] as const;
export type Decision = (typeof decisions)[number];

/**
 * How a decision was made: by someone who had that one recording before them, for many recordings at once, or by
 * accepting a spot check on the strength of its sample.
 */
export const decisionMethods = ['single', 'bulk', 'sample'] as const;
export type DecisionMethod = (typeof decisionMethods)[number];

export const bulkActions = ['move', 'approve', 'reject', 'reopen', 'set'] as const;
export type BulkAction = (typeof bulkActions)[number];

export const submissionSorts = ['submitted_at', 'duration_s', 'loudness_lufs', 'ai_confidence'] as const;

/**
 * The built-in reasons, to which an admin can add. A reason travels as its name, which for these is the English label,
 * whatever language the console shows.
 */
export const rejectionReasons = [
  'Too short',
  'Excessive background noise',
  'Wrong category',
  'Poor quality recording',
  'Multiple sounds overlapping',
  'Not a natural sound (artificially created)',
  'Spam',
  'Duplicate',
  'Other',
] as const;
export type RejectionReason = (typeof rejectionReasons)[number];

/** These flags come from the sound model, so "Hide the AI score" hides them. */
export const modelFlags = ['speech', 'sounds_different'] as const;
/** These flags can change while a recording is in review. Filtering by them could give away a check, so only admins may. */
export const adminFilterFlags = [...modelFlags, 'requirement_missed'] as const;
/** Each flag is stored as the bit of its position, so a new one goes at the end. */
export const flags = [
  'silent',
  'clipped',
  'too_short',
  'truncated',
  'duplicate',
  ...adminFilterFlags,
] as const;
export type Flag = (typeof flags)[number];

export const targetTypes = ['user', 'role', 'category'] as const;
export const targetMetrics = ['items_per_day', 'approval_rate', 'avg_review_seconds'] as const;

export const payoutStatuses = ['COMPLETED', 'IN_PROGRESS', 'FAILED', 'REQUESTED', 'UNCLAIMED'] as const;
export type PayoutStatus = (typeof payoutStatuses)[number];

const MB = 1024 * 1024;

export const limits = {
  audioBytes: 200 * MB,
  audioSeconds: 30 * 60,
  images: 10,
  imageBytes: 20 * MB,
  metadataBytes: 64 * 1024,
  metadataDepth: 8,
  notesLength: 2000,
  pageRows: 1000,
  batchIds: 1000,
  exportSubmissions: 100,
  /** The console holds the whole archive in memory before it saves it. */
  exportBytes: 1024 * MB,
  /** The most classes of the sound model that one category can mean. */
  sounds: 30,
  /** The most rows of scores in one JSON body, and the largest file of scores. */
  scoreRows: 5000,
  scoreBytes: 16 * MB,
  /** The most regions that can be sent for one recording. */
  regions: 50,
  undoable: 10,
  reviewMs: 10 * 60 * 1000,
} as const;
