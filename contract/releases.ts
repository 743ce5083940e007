export const releaseStates = ['waiting', 'making', 'ready', 'failed'] as const;

/** The parts of a split data set, in the order of its shares. */
export const sides = ['train', 'validation', 'test'] as const;
export type Side = (typeof sides)[number];

/** Why a recording that matched is not in a release. Either way, it would have tied two sides together. */
export const leftOutReasons = ['duplicate_on_another_side', 'contributor_on_another_side'] as const;
export type LeftOutReason = (typeof leftOutReasons)[number];

/** How a recording differs between two releases. It counts under the first of these that applies. */
export const changeKinds = ['added', 'removed', 'side', 'label', 'regions', 'columns'] as const;
export type ChangeKind = (typeof changeKinds)[number];

/** A name is safe in a file name and in a path of the API. */
export const releaseNamePattern = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._+-]*$/u;

export const releaseLimits = {
  /** Files are spread over 256 folders on each side, so this keeps every folder well under 10,000 files. */
  recordings: 2_000_000,
  nameLength: 60,
  metadataKeys: 20,
  minRate: 8000,
  maxRate: 192_000,
} as const;
