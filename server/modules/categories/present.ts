import type { Category } from '#contract/api';
import { toMajor } from '#contract/money';
import { can } from '#contract/roles';
import type { Actor, Context } from '../../context.ts';
import { countBy, submissionRollup } from '../../db/rollups/index.ts';
import type { CategoryRow } from '../../db/schema/index.ts';
import { requirementsOf } from './requirements.ts';
import { modelClasses, soundsOf } from './sounds.ts';

/** Gives a function that turns a category's row into what this viewer is sent. */
export async function categoryPresenter({ db, config }: Context, viewer: Actor) {
  const counts = can(viewer.role, 'manage') ? await countBy(db, submissionRollup, 'category_id') : null;
  const classes = await modelClasses(db);
  return (row: CategoryRow): Category => ({
    ...row,
    rate: toMajor(row.rate_minor, config.currency),
    sounds: soundsOf(row, classes),
    requirements: requirementsOf(row),
    ...(counts && { submission_count: counts.get(row.id) ?? 0 }),
  });
}
