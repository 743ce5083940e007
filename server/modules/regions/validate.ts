import { roundTime, TIME_STEP_S, type Region } from '#contract/regions';
import { findById, type Db } from '../../db/index.ts';
import { categories } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { durationOf } from '../media/index.ts';

/** Rounds a region's times. One that ends in the last millisecond ends with the recording, so a mute leaves no sample out. */
function fitTimes({ start_s, end_s }: Region, duration: number) {
  if (end_s > duration + TIME_STEP_S)
    throw Refusal.invalid(
      `A region ends at ${roundTime(end_s)} s, but the recording is only ${roundTime(duration)} s long.`,
      'regions',
    );
  const fitted = {
    start_s: roundTime(start_s),
    end_s: end_s > duration - TIME_STEP_S ? duration : roundTime(end_s),
  };
  if (fitted.start_s >= fitted.end_s)
    throw Refusal.invalid('A region must be at least a millisecond long.', 'regions');
  return fitted;
}

/** A decision may have waited in an outbox during a merge. An archived category can be kept, but not added. */
async function usableCategoryId(tx: Db, id: string, standing: Region[]) {
  const named = await findById(tx, categories, id);
  const category = named?.merged_into ? await findById(tx, categories, named.merged_into) : named;
  if (!category) throw Refusal.invalid('A region names a category that does not exist.', 'regions');
  if (category.archived_at && !standing.some(({ category_id }) => category_id === category.id))
    throw Refusal.invalid(`A region names the category "${category.name}", which is archived.`, 'regions');
  return category.id;
}

/** Checks regions against their recording, which has the regions `standing`, and returns them as they will be stored. */
export async function validateRegions(tx: Db, submissionId: string, marked: Region[], standing: Region[]) {
  const duration = await durationOf(tx, submissionId);
  const valid: Region[] = [];
  for (const region of marked) {
    const category_id = region.category_id && (await usableCategoryId(tx, region.category_id, standing));
    valid.push({ kind: region.kind, category_id, ...fitTimes(region, duration) });
  }
  return valid;
}
