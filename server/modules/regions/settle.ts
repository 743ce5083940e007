import { isMute, isSound, mutesOutside, sameRegions } from '#contract/regions';
import type { Actor } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { recordEvent } from '../events/index.ts';
import { editEvent } from './change.ts';
import { replaceRegions, storedRegions } from './store.ts';

/** A disagreement, whose `id` is its check's. The caller holds the locks of the submission and the check. */
interface Sides {
  id: string;
  submission_id: string;
  first: { reviewer_id: string };
  second: { reviewer_id: string };
}

const ownersOf = ({ id, submission_id, first, second }: Sides) => ({
  recording: { submission_id },
  setAside: { check_id: id, reviewer_id: first.reviewer_id },
  answer: { check_id: id, reviewer_id: second.reviewer_id },
});

/** The recording gets the sounds of the side that won, and the mutes of both. The sounds that it had are set aside. */
export async function settleRegions(tx: Db, at: Date, admin: Actor, sides: Sides, secondWon: boolean) {
  const { recording, setAside, answer } = ownersOf(sides);
  const before = await storedRegions(tx, recording);
  const second = await storedRegions(tx, answer);
  const after = secondWon ? [...second, ...before.filter(isMute)] : [...before, ...second.filter(isMute)];
  await replaceRegions(tx, setAside, before.filter(isSound));
  await replaceRegions(tx, recording, after);
  if (mutesOutside(after, before).length)
    await recordEvent(tx, at, admin, editEvent(sides.submission_id, before, after));
}

/** Brings back the sounds that a settlement replaced, unless an admin has edited them since. Every mute stays. */
export async function unsettleRegions(tx: Db, sides: Sides) {
  const { recording, setAside, answer } = ownersOf(sides);
  const standing = await storedRegions(tx, recording);
  const second = await storedRegions(tx, answer);
  if (sameRegions(standing.filter(isSound), second.filter(isSound)))
    await replaceRegions(tx, recording, [...(await storedRegions(tx, setAside)), ...standing.filter(isMute)]);
}
