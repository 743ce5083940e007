import { clamp, countBy, maxBy, round, sumBy } from 'es-toolkit';
import { branchesIn } from '#contract/categories';
import { DOUBTED_BELOW, MIN_EXAMPLES } from '#contract/predictions';
import { explainedShares, featuresOf, type Example } from './neighbours.ts';
import type { Strengths } from './strengths.ts';

// This file turns the strengths of the model's classes into a confidence for each of Earshot's categories.

export interface CategoryMeaning {
  id: string;
  parent_id: string | null;
  /** An archived category still has its recordings scored, but is never the best one. */
  archived: boolean;
  /** The indexes of the classes that it means. */
  sounds: number[];
}

export const isKnown = (sounds: unknown[], examples: number) => sounds.length > 0 || examples >= MIN_EXAMPLES;

/**
 * The log-odds that a recording is of a category, from the strength of the category's classes, from the share that its
 * examples explain, or from both. The weights come from a logistic regression; docs/model.md says on what.
 */
function logOdds(strength: number | undefined, share: number | undefined) {
  const heard = Math.log((strength ?? 0) + 0.0003);
  const learned = Math.sqrt(Math.max(share ?? 0, 0));
  if (share === undefined) return 3.6 * heard + 17.6;
  if (strength === undefined) return 30 * learned - 13.5;
  return 1.85 * heard + 16.7 * learned + 1.9;
}

/** A recording can hold two sounds, so a category loses only this part of the lead that another has over it. */
const RIVAL_WEIGHT = 0.4;

const probabilityOf = (odds: number) => clamp(round(1 / (1 + Math.exp(-odds)), 4), 0.0001, 0.999);

/** Returns the function that judges one recording. `examples` must not hold that recording, or a duplicate of it. */
export function judgeFor(classes: string[], categories: CategoryMeaning[]) {
  const branchOf = branchesIn(categories);
  const branches = new Map(categories.map((top) => [top.id, branchOf(top).map(({ id }) => id)]));
  const isUnder = (id: string, top: string) => branches.get(top)?.includes(id) ?? false;

  return (strengths: Strengths, examples: Example[]) => {
    const shares = explainedShares(featuresOf(strengths, classes), examples);
    const counts = countBy(examples, ({ categoryId }) => categoryId);
    const known = categories.flatMap(({ id, sounds, archived }) => {
      const count = counts[id] ?? 0;
      if (!isKnown(sounds, count)) return [];
      const strength = sounds.length ? Math.max(...sounds.map((index) => strengths[index] ?? 0)) : undefined;
      const share = sumBy(branches.get(id) ?? [], (member) => shares.get(member) ?? 0);
      return { id, archived, odds: logOdds(strength, count < MIN_EXAMPLES ? undefined : share) };
    });
    const open = known.filter(({ archived }) => !archived);
    const best = maxBy(open, ({ odds }) => odds);

    return {
      bestCategoryId: best && probabilityOf(best.odds) >= DOUBTED_BELOW ? best.id : null,
      /** A subcategory's sound counts for its parent too, and neither is the other's rival. */
      confidenceIn(filed: string) {
        if (!known.some(({ id }) => id === filed)) return null;
        const own = Math.max(...known.filter(({ id }) => isUnder(id, filed)).map(({ odds }) => odds));
        const lead = Math.max(
          0,
          ...open.filter(({ id }) => !isUnder(filed, id)).map(({ odds }) => odds - own),
        );
        return probabilityOf(own - RIVAL_WEIGHT * lead);
      },
    };
  };
}

export type Judge = ReturnType<typeof judgeFor>;
