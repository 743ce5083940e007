import { mapValues, pick } from 'es-toolkit';
import { Requirements, type CategoryChange } from '#contract/api';
import type { CategoryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';

const requirementNames = Requirements.keyof().options;

export const requirementsOf = (category: CategoryRow): Requirements => pick(category, requirementNames);

const none: Requirements = mapValues(Requirements.shape, () => null);

/** Returns the requirements that a change leaves a category with. */
export function validateRequirements(change: CategoryChange['requirements'], current?: CategoryRow) {
  const after = change === null ? none : { ...(current ? requirementsOf(current) : none), ...change };
  for (const measure of ['duration', 'loudness'] as const)
    if ((after[`min_${measure}`] ?? -Infinity) > (after[`max_${measure}`] ?? Infinity))
      throw Refusal.invalid(`The minimum ${measure} is above the maximum.`, `requirements.min_${measure}`);
  return after;
}
