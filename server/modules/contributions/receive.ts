import { eq } from 'drizzle-orm';
import type { ContributionFields } from '#contract/api';
import { hasAudioExtension } from '#contract/audioFiles';
import type { Inspection } from '../../audio/index.ts';
import type { Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { contributions, submissionDetails, type UserRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import type { TempDir, TempFile } from '../../files/tempFiles.ts';
import { linkInvalid } from '../auth/index.ts';
import { findCategoryByName } from '../categories/index.ts';
import { receive, storedKey } from '../intake/index.ts';
import { requireConsent } from '../terms/index.ts';
import { findUser } from '../users/index.ts';
import { retryKey } from './queries.ts';
import { checkAgainstWithdrawn, hasOwnCopy, sentBefore } from './repeats.ts';
import { wantedCategories } from './wanted.ts';

export interface Contribution extends ContributionFields {
  audio: TempFile & { name: string };
}

/** Returns the consent under which this contributor may record now, and refuses where there is none. */
export async function requireMayRecord(db: Db, { id, erasure_requested_at }: UserRow) {
  if (erasure_requested_at)
    throw Refusal.conflict('You have asked to be erased. Take that back to record again.').withCode(
      'erasure_requested',
    );
  return requireConsent(db, id);
}

/** An unknown category gets the same answer as a full one, so that no name can be found by guessing. */
async function requireWanted(db: Db, name: string) {
  const named = await findCategoryByName(db, name);
  const wanted = (await wantedCategories(db)).find(({ id }) => id === (named?.merged_into ?? named?.id));
  if (!wanted) throw Refusal.invalid('This category is not wanted now.', 'category').withCode('not_wanted');
  return wanted;
}

/** Nobody could approve these, so they are refused. Any other fault is taken, with a warning. */
function refuseUnusable({ flags }: Inspection) {
  if (flags.includes('silent')) throw Refusal.invalid('The recording is silent.', 'audio').withCode('silent');
  if (flags.includes('too_short'))
    throw Refusal.invalid('The recording is too short.', 'audio').withCode('too_short');
}

const hasArrived = (db: Db, key: string) =>
  db.$count(submissionDetails, eq(submissionDetails.arrival_key, storedKey(key)));

/** A phone's file names can hold a name or a place, so only the extension is kept. */
const anonymousName = (name: string) =>
  `recording${hasAudioExtension(name) ? name.slice(name.lastIndexOf('.')) : ''}`;

/** Takes in a recording from its own contributor. `onInsert` runs in the transaction that adds it. */
export async function receiveContribution(
  ctx: Context,
  contributor: UserRow,
  temp: TempDir,
  { audio, category, device, retry_id }: Contribution,
  onInsert?: (tx: Db, id: string) => Promise<void>,
) {
  const consent = await requireMayRecord(ctx.db, contributor);
  const key = retry_id && retryKey(contributor.id, retry_id);
  const repeated = await hasOwnCopy(ctx.db, contributor.id, audio.sha256);
  // For one that has arrived before, intake answers with that submission, whatever has changed since.
  const isNew = !key || !(await hasArrived(ctx.db, key));
  if (isNew && repeated) throw sentBefore();
  const categoryId = isNew ? (await requireWanted(ctx.db, category)).id : category;

  return receive(ctx, contributor, temp, {
    audio: { ...audio, name: anonymousName(audio.name) },
    images: [],
    fields: { category: categoryId, device_info: device || undefined },
    key,
    columns: { contributor_id: contributor.id },
    screen: refuseUnusable,
    // This runs under the uploads lock, which an erasure and any other upload of the same file also take.
    async onInsert(tx, submission_id, inspection) {
      if ((await findUser(tx, contributor.id))?.erased_at) throw linkInvalid();
      if (await hasOwnCopy(tx, contributor.id, audio.sha256, submission_id)) throw sentBefore();
      await checkAgainstWithdrawn(tx, contributor.id, submission_id, inspection);
      await tx.insert(contributions).values({ submission_id, ...consent });
      await onInsert?.(tx, submission_id);
    },
  }).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.reason) throw error;
    if (error.kind === 'conflict' && !isNew) throw error.withCode('retry_id_used');
    if (error.field !== 'audio') throw error;
    throw error.withCode(error.kind === 'too_large' ? 'too_large' : 'unreadable');
  });
}
