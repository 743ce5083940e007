import { isMute, keepUnseenMutes, mutesOutside, sameRegions, type Region } from '#contract/regions';
import type { Actor } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { regionsOf } from './queries.ts';
import { replaceRegions, storedRegions, type Owner } from './store.ts';
import { validateRegions } from './validate.ts';

// Whoever calls these holds the lock of the submission or the check.

/** What a reviewer decides: a submission, or a check of the submission `real_id`. */
interface Decided {
  id: string;
  real_id: string;
}

interface Marks {
  regions: Region[];
  shown_regions?: Region[];
}

const ownerOf = ({ id, real_id }: Decided, reviewer: Actor): Owner =>
  id === real_id ? { submission_id: id } : { check_id: id, reviewer_id: reviewer.id };

/** The audit log counts the mutes that came and went. It has no times, because it outlasts a withdrawal. */
export const editEvent = (submission_id: string, before: Region[], after: Region[]) => ({
  type: 'regions_edited' as const,
  submission_id,
  data: {
    mutes_added: mutesOutside(after, before).length,
    mutes_removed: mutesOutside(before, after).length,
  },
});

/** A mute on a check does not silence the recording, so the audit log tells an admin of one that the recording lacks. */
async function reportCheckMutes(tx: Db, at: Date, reviewer: Actor, submission_id: string, added: Region[]) {
  if (mutesOutside(added, await storedRegions(tx, { submission_id })).length)
    await recordEvent(tx, at, reviewer, { type: 'mute_suggested', submission_id });
}

/** Stores the regions that came with a decision. They replace those that stood, but for mutes that were not shown. */
export async function markRegions(tx: Db, at: Date, reviewer: Actor, item: Decided, marks: Marks) {
  const owner = ownerOf(item, reviewer);
  const before = await storedRegions(tx, owner);
  const marked = await validateRegions(tx, item.real_id, marks.regions, before);
  const after = keepUnseenMutes(marked, before, marks.shown_regions ?? []);
  await replaceRegions(tx, owner, after);
  if ('check_id' in owner)
    await reportCheckMutes(tx, at, reviewer, item.real_id, mutesOutside(after, before));
  else if (mutesOutside(before, after).length)
    await recordEvent(tx, at, reviewer, editEvent(item.id, before, after));
}

/** When a reviewer repeats a decision, such as from a second tab, the first stands. The mutes of the repeat are added. */
export async function addMutes(tx: Db, at: Date, reviewer: Actor, item: Decided, regions: Region[]) {
  const owner = ownerOf(item, reviewer);
  const before = await storedRegions(tx, owner);
  const added = mutesOutside(await validateRegions(tx, item.real_id, regions.filter(isMute), before), before);
  if (!added.length) return;
  const after = [...before, ...added];
  await replaceRegions(tx, owner, after);
  if ('check_id' in owner) await reportCheckMutes(tx, at, reviewer, item.real_id, added);
  else await recordEvent(tx, at, reviewer, editEvent(item.id, before, after));
}

/** An admin's edit replaces every region, and is refused unless it started from those that stand. */
export async function editRegions(
  tx: Db,
  at: Date,
  admin: Actor,
  submission_id: string,
  edit: Required<Marks>,
) {
  const before = (await regionsOf(tx, [submission_id])).get(submission_id) ?? [];
  const after = await validateRegions(tx, submission_id, edit.regions, before);
  if (sameRegions(before, after)) return;
  if (!sameRegions(before, edit.shown_regions))
    throw Refusal.conflict("Someone else has changed this recording's regions since you opened it.");
  await replaceRegions(tx, { submission_id }, after);
  await recordEvent(tx, at, admin, editEvent(submission_id, before, after));
}
