import type { Requirements } from './api/categories.ts';

// What the contributor's page and the server both need to know. The page imports this, so it must not import zod.

export const contributorPagePath = '/contribute';

/** The code of the demo's open invitation, to which its sign-in page links. */
export const demoInvitation = 'demo';

export const contributionLimits = {
  audioBytes: 50 * 2 ** 20,
  /** The page stops recording after this long. As 16-bit mono WAV at 48 kHz, that is 29 MB. */
  takeSeconds: 5 * 60,
  nameLength: 100,
  termsLength: 20_000,
  invitationPeople: 100_000,
} as const;

/** Whose uploads are counted together. */
export const limitScopes = ['person', 'invitation', 'address'] as const;
export type LimitScope = (typeof limitScopes)[number];

export const limitKinds = ['uploads_per_minute', 'mb_per_day', 'awaiting_review'] as const;
export type LimitKind = (typeof limitKinds)[number];

/** The `code` of a refusal under /contributor, by which an app can explain it in its own language. */
export const refusalCodes = [
  ...(['page_off', 'link_invalid', 'busy', 'too_many_requests'] as const),
  ...(['invitation_unknown', 'invitation_ended', 'invitation_full'] as const),
  ...(['no_terms', 'terms_not_accepted', 'terms_changed', 'erasure_requested'] as const),
  ...(['not_wanted', 'too_large', 'unreadable', 'silent', 'too_short', 'sent_before'] as const),
  'retry_id_used',
  ...limitKinds,
] as const;
export type RefusalCode = (typeof refusalCodes)[number];

const requirementNames = [
  'min_duration',
  'max_duration',
  'min_sample_rate',
  'min_loudness',
  'max_loudness',
] as const satisfies (keyof Requirements)[];

/** What can be wrong with a recording that is still taken. A requirement's name means that it was missed. */
export const recordingWarnings = ['clipped', 'truncated', 'sent_before', ...requirementNames] as const;
export type RecordingWarning = (typeof recordingWarnings)[number];

export interface Measures {
  duration_s: number;
  /** It is left out where it is not known. */
  sample_rate?: number;
  /** Digital silence has none, and is quieter than any minimum. */
  loudness_lufs: number | null;
}

export function missedRequirements(asked: Requirements, measured: Measures) {
  const { duration_s, sample_rate = Infinity } = measured;
  const loudness = measured.loudness_lufs ?? -Infinity;
  const isMissed = {
    min_duration: duration_s < (asked.min_duration ?? 0),
    max_duration: duration_s > (asked.max_duration ?? Infinity),
    min_sample_rate: sample_rate < (asked.min_sample_rate ?? 0),
    min_loudness: loudness < (asked.min_loudness ?? -Infinity),
    max_loudness: loudness > (asked.max_loudness ?? Infinity),
  };
  return requirementNames.filter((name) => isMissed[name]);
}
