import { sql } from 'drizzle-orm';
import type { DecisionMethod } from '#contract/constants';
import { byTime, mergeStretches, proposeRegion } from '#contract/regions';
import { idsOf, inIds, queryRows, storable, type Db } from '../../db/index.ts';
import type { FreeFields, Frozen, ReleaseRow, SoundEvent } from '../../db/schema/index.ts';
import { licenseOf, stampSql, type Stamp } from '../datasets/index.ts';
import { regionsOf, suggestedMutesOf, type LabelledRegion } from '../regions/index.ts';
import { creditFor, metadataText } from './credit.ts';
import type { Candidate } from './sides/place.ts';

interface Current {
  id: string;
  label: string;
  flags: number;
  device: string;
  company: string;
  handle: string | null;
  ext: string;
  duration_s: number;
  peaks: Uint8Array;
  free: FreeFields;
  stamp: Stamp | null;
  method: DecisionMethod;
  second_review: Frozen['second_review'] | null;
  spot_check_id: string | null;
  heard_by_model: boolean;
}

/** A handle is stored in lower case. Its name has the capitals, unless an admin has put a real name there. */
const loadCurrent = (tx: Db, ids: string[]) =>
  queryRows<Current>(
    tx,
    sql`select s.id, s.flags, s.device, d.duration_s, d.peaks, d.free, r.method, ${stampSql} as stamp,
        (select name from categories where id = s.category_id) as label,
        coalesce((select name from companies where id = s.company_id), '') as company,
        (select case when lower(name) = handle then name else handle end from users where id = s.contributor_id) as handle,
        (select ext from files where submission_id = s.id and kind = 'original') as ext,
        (select answer.decision from checks
          join check_answers answer on answer.submission_id = checks.id and answer.revoked_at is null
          where checks.submission_id = s.id and kind = 'second' and not void limit 1) as second_review,
        case when r.method = 'sample' then (select spot_check_id from lot_members where submission_id = s.id) end as spot_check_id,
        (select true from class_scores where submission_id = s.id limit 1) is not null as heard_by_model
      from submissions s,
        lateral (select * from submission_details where submission_id = s.id limit 1) d,
        lateral (select method from reviews where submission_id = s.id and revoked_at is null limit 1) r
      where ${inIds(sql`s.id`, ids)} and s.status || '' = 'approved' and s.withdrawn_at is null`,
  );

/** Where nobody has marked a recording's own sound, Earshot's proposal stands in. */
function soundsAndMutes({ label, peaks, duration_s }: Current, regions: LabelledRegion[]) {
  const mutes = mergeStretches(regions.filter(({ kind }) => kind === 'mute'));
  const sounds = regions.filter(({ kind }) => kind === 'sound');
  const events = sounds.map(({ start_s, end_s, label: other }): SoundEvent => ({
    label: other ?? label,
    start_s,
    end_s,
    proposed: false,
  }));
  if (sounds.every((sound) => sound.category_id))
    events.push({ label, ...proposeRegion(peaks, duration_s, mutes), proposed: true });
  return { events: events.sort(byTime), mutes };
}

function frozenOf(row: Current, regions: LabelledRegion[], metadataKeys?: string[]): Frozen {
  const { flags, device, company, method, free, stamp } = row;
  const license = storable(licenseOf(row));
  return {
    ...soundsAndMutes(row, regions),
    ...{ flags, device, company, method, license },
    second_review: row.second_review ?? undefined,
    consent: stamp ? { terms_version: stamp.terms_version, consented_at: stamp.consented_at } : undefined,
    credit: creditFor(license, free, row.handle),
    metadata: metadataKeys?.length ? metadataKeys.map((key) => metadataText(free, key)) : undefined,
  };
}

/**
 * Stores these recordings in the release as they are now, and returns them. One that has stopped being approved since
 * it was found is passed over. The caller holds the uploads lock, so that no withdrawal can miss a new row.
 */
export async function freezeMembers(tx: Db, release: ReleaseRow, batch: Candidate[]) {
  const current = new Map((await loadCurrent(tx, idsOf(batch))).map((row) => [row.id, row]));
  const regions = await regionsOf(tx, idsOf(batch));
  const suggested = await suggestedMutesOf(tx, idsOf(batch), regions);
  const members = batch.flatMap((candidate) => {
    const row = current.get(candidate.id);
    if (!row) return [];
    const frozen = candidate.side && frozenOf(row, regions.get(row.id) ?? [], release.choices.metadata_keys);
    const ext = release.choices.originals && !frozen?.mutes.length ? row.ext : 'wav';
    const { label, duration_s, spot_check_id, heard_by_model } = row;
    const has_suggested_mute = !!suggested.get(row.id)?.length;
    return {
      ...candidate,
      label,
      ext,
      frozen,
      duration_s,
      spot_check_id,
      heard_by_model,
      has_suggested_mute,
    };
  });
  await tx.execute(sql`
    insert into release_members (release_id, submission_id, side, left_out, label, contributor_id, ext, frozen)
    select ${release.id}, * from jsonb_to_recordset(${JSON.stringify(members)}::text::jsonb)
      as member (id uuid, side text, left_out text, label text, contributor_id uuid, ext text, frozen jsonb)`);
  return members;
}
export type FrozenMember = Awaited<ReturnType<typeof freezeMembers>>[number];
