import { z } from 'zod';
import { decisionMethods } from '../constants.ts';
import { isUuid } from '../ids.ts';
import {
  changeKinds,
  leftOutReasons,
  releaseLimits,
  releaseNamePattern,
  releaseStates,
  sides,
} from '../releases.ts';
import { Id, Instant, listOf, Named, paging, sortOrder, text } from './common.ts';
import { DatasetChoice, DatasetExport } from './dataset.ts';
import { endpoint } from './endpoint.ts';
import { SubmissionFilter } from './filter.ts';
import { submissionOrder } from './submissions.ts';

const ReleaseName = text(releaseLimits.nameLength)
  .normalize()
  .refine(
    (name) => releaseNamePattern.test(name),
    'A name starts with a letter or a digit, and may also have spaces and the signs ". _ + -".',
  )
  .refine((name) => !isUuid(name), 'A name may not look like an id.');

export const ReleaseChoices = DatasetChoice.pick({
  category: true,
  from: true,
  to: true,
  split: true,
}).extend({
  seed: text(100)
    .optional()
    .describe('A first split starts from the sides that the data set export gives with this seed, even ""'),
  rate: z.int().min(releaseLimits.minRate).max(releaseLimits.maxRate).optional().describe('Resample, in Hz'),
  mono: z.boolean().optional().describe('Mix down to one channel'),
  originals: z
    .boolean()
    .optional()
    .describe('The files as they were submitted, with their tags, and not WAV'),
  metadata_keys: z
    .array(text(100).min(1))
    .max(releaseLimits.metadataKeys)
    .optional()
    .describe("Keys of the contributors' own metadata, each of which becomes a column"),
  source_names: z.boolean().optional().describe('Add the columns external_id and original_name'),
  without_speech: z.boolean().optional().describe('Leave out the recordings that are flagged speech'),
});
export type ReleaseChoices = z.infer<typeof ReleaseChoices>;

export const NewRelease = ReleaseChoices.extend({
  name: ReleaseName,
  same_as_last: z
    .boolean()
    .optional()
    .describe("Start from the last release's choices and filter. Whatever else is given replaces its part"),
});
export type NewRelease = z.infer<typeof NewRelease>;

const BySide = z.record(z.enum(sides), z.number());

export const ChangeCounts = z.record(z.enum(changeKinds), z.number());
export type ChangeCounts = z.infer<typeof ChangeCounts>;

export const ReleaseWarning = z.discriminatedUnion('kind', [
  /** These labels have no recording on a side that was given a share. */
  z.object({ kind: z.literal('labels_missing'), side: z.enum(sides), labels: z.array(z.string()) }),
  /** Originals keep their tags, which can hold a position or a name. */
  z.object({ kind: z.literal('originals') }),
  /** An earlier release has placed recordings already, so the seed was not used. */
  z.object({ kind: z.literal('seed_unused') }),
  /** Their licence asks for credit, but no public name is known, so the pseudonym stands in. */
  z.object({ kind: z.literal('no_name_to_credit'), count: z.number() }),
  /** Speech was to be left out, but the sound model has not heard these, so they cannot have the flag. */
  z.object({ kind: z.literal('speech_unchecked'), count: z.number() }),
  /** A reviewer muted a stretch on a check of each of these, which no admin had added. It names the first few. */
  z.object({ kind: z.literal('mutes_suggested'), count: z.number(), ids: z.array(z.string()) }),
  /** The release before it had no split, and gave these out as train. They are now on another side. */
  z.object({ kind: z.literal('were_in_train'), count: z.number(), release: z.string() }),
  /** No recording has these metadata keys, so their columns are empty. */
  z.object({ kind: z.literal('metadata_keys_unused'), keys: z.array(z.string()) }),
]);
export type ReleaseWarning = z.infer<typeof ReleaseWarning>;

export const ReleaseCounts = z.object({
  recordings: z.number(),
  seconds: z.number(),
  contributors: z.number(),
  sides: BySide,
  labels: z.array(z.object({ label: z.string(), sides: BySide, seconds: z.number() })),
  /** The licence is empty where it is not known. */
  licenses: z.array(z.object({ license: z.string(), count: z.number() })),
  /** How many were sent under each version of the contributors' terms. It is missing where none was. */
  terms: z.array(z.object({ version: z.number(), license: z.string(), count: z.number() })).optional(),
  /** How many have a licence that asks for credit. */
  credited: z.number(),
  /** How many are flagged `speech`. */
  speech: z.number(),
  muted: z.number(),
  /** How many have their sound marked by a person. The others have a proposal. */
  marked: z.number(),
  methods: z.record(z.enum(decisionMethods), z.number()),
  /** How many a second reviewer also decided, and how many of those they approved too. */
  second_reviews: z.object({ count: z.number(), agreed: z.number() }),
});
export type ReleaseCounts = z.infer<typeof ReleaseCounts>;

/** What a release held when it was made. */
export const ReleaseSummary = ReleaseCounts.extend({
  left_out: z.number(),
  /** How many matched, but were left out by `without_speech`. */
  speech_left_out: z.number(),
  /** How many the sound model had not heard, so that they could hold speech without the flag. */
  speech_unchecked: z.number(),
  /** The promises of the spot checks that approved its recordings of the method `sample`. */
  spot_checks: z.array(
    z.object({ max_bad_percent: z.number(), confidence_percent: z.number(), count: z.number() }),
  ),
  /** The release before it, and what has changed since. It is null for the first. */
  previous: Named.extend({ changes: ChangeCounts, audio_differs: z.boolean() }).nullable(),
  warnings: z.array(ReleaseWarning),
});
export type ReleaseSummary = z.infer<typeof ReleaseSummary>;

export const Release = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(releaseStates),
  /** The progress while it is being made. */
  done: z.number(),
  total: z.number(),
  error: z.string().nullable(),
  choices: ReleaseChoices,
  /** Free text can name a person, so it becomes `true` once all the release's recordings are withdrawn. */
  filter: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
  /** It is null until the release is ready. */
  summary: ReleaseSummary.nullable(),
  created_at: Instant,
  /** It is null for the command line. A `read` token gets null too, and `true` for each value of the filter. */
  created_by: Named.nullable(),
});
export type Release = z.infer<typeof Release>;

const IdOrName = text(100).min(1).describe("A release's id or name");
const one = { access: 'read_releases', params: z.object({ id: IdOrName }) } as const;
const since = IdOrName.optional().describe('Only what is new or changed since this release');

export const createRelease = endpoint({
  method: 'POST',
  path: '/admin/releases',
  summary: 'Start making a release of the approved recordings that match; read it until it is ready',
  access: 'manage',
  // A mistyped filter would otherwise put more on a side, for good, than was meant.
  query: z.strictObject({ ...SubmissionFilter.shape, ...submissionOrder }),
  body: z.strictObject(NewRelease.shape),
  response: Release,
  creates: true,
});

export const listReleases = endpoint({
  method: 'GET',
  path: '/admin/releases',
  summary: 'List the releases, by when they were made',
  access: 'read_releases',
  query: z.object({
    ...paging(),
    ...sortOrder,
    state: z.enum(releaseStates).optional(),
    submission_id: Id.optional().describe(
      'Only those that hold this recording, or held it until its withdrawal',
    ),
    contributor_id: Id.optional().describe('The same, for any recording of this contributor'),
    delivery_id: Id.optional().describe('The same, for any recording of this delivery'),
  }),
  response: listOf(Release),
});

export const getRelease = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/releases/:id',
  summary: 'Read a release: its choices, its counts and its warnings',
  response: Release,
});

const Member = z.object({ id: z.string(), label: z.string() });

export const LeftOut = Member.extend({ reason: z.enum(leftOutReasons) });
export type LeftOut = z.infer<typeof LeftOut>;

export const listLeftOut = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/releases/:id/left_out',
  summary: 'List the recordings that were left out because they would have tied two sides together',
  query: z.object(paging()),
  response: listOf(LeftOut),
});

export const Amendment = Member.extend({ side: z.enum(sides), change: z.enum(['withdrawn', 'muted']) });
export type Amendment = z.infer<typeof Amendment>;

export const listAmendments = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/releases/:id/amendments',
  summary: "List a release's recordings that have been withdrawn or muted since it was made",
  query: z.object(paging()),
  response: listOf(Amendment),
});

export const ReleaseChange = Member.extend({
  change: z.enum(changeKinds),
  side: z.enum(sides),
  /** These two are from the other release, and are null for a recording that was added. */
  from_label: z.string().nullable(),
  from_side: z.enum(sides).nullable(),
  withdrawn: z.boolean(),
});
export type ReleaseChange = z.infer<typeof ReleaseChange>;

export const compareReleases = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/releases/:id/changes',
  summary: 'Count and list how a release differs from another',
  query: z.object({
    ...paging(),
    since: IdOrName,
    change: z.enum(changeKinds).optional().describe('List only this kind. The counts still have every kind'),
  }),
  response: listOf(ReleaseChange).extend({
    counts: ChangeCounts,
    /** The two differ in rate, channels or format, so every file differs. */
    audio_differs: z.boolean(),
  }),
});

export const downloadRelease = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/releases/:id/download',
  summary: 'Stream a release as a ZIP; a failure cuts the connection',
  query: z.strictObject({ since }),
  file: 'application/zip',
});

export const createReleaseExport = endpoint({
  ...one,
  method: 'POST',
  path: '/admin/releases/:id/exports',
  summary: "Give a browser a signed `url` for a release's ZIP; /admin/dataset_exports/{id} has its progress",
  access: 'manage',
  body: z.object({ since }),
  response: DatasetExport.extend({ url: z.string() }),
  creates: true,
});
