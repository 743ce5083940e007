import { clamp, countBy, maxBy, round, sumBy } from 'es-toolkit';
import { branchesIn } from '#contract/categories';
import { MIN_EXAMPLES, SOUNDS_DIFFERENT_BELOW } from '#contract/predictions';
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

interface Evidence {
  /** The strength of the category's strongest class, where it has any classes. */
  strength: number | undefined;
  /** The share of the recording that the category's examples explain, where it has enough of them. */
  share: number | undefined;
  /** The largest share that the examples of another category explain, where it has enough of them. */
  othersShare: number;
}

/** The log-odds that a recording is of a category. docs/model.md says where the weights come from. */
function logOdds({ strength, share, othersShare }: Evidence) {
  const heard = Math.log((strength ?? 0) + 0.0003);
  if (share === undefined) return 5.25 * heard - 14 * Math.max(othersShare - 0.3, 0) + 27.5;
  const learned = Math.sqrt(Math.max(share, 0));
  return strength === undefined ? 44 * learned - 22 : 2 * heard + 30 * learned - 2.7;
}

/**
 * A rooster sounds a little like a dog, so a category loses twice the lead that another has over it. Its own log-odds
 * are capped first, or a strong sound could outweigh any lead. Two sounds that are about as strong both keep their score.
 */
const afterRivals = (own: number, lead: number) => Math.min(own, 8) - 2 * lead;

const probabilityOf = (odds: number) => clamp(round(1 / (1 + Math.exp(-odds)), 4), 0.0001, 0.999);

/** Returns the function that judges one recording. `examples` must not hold that recording, or a duplicate of it. */
export function judgeFor(classes: string[], categories: CategoryMeaning[]) {
  const branchOf = branchesIn(categories);
  const branches = new Map(categories.map((top) => [top.id, branchOf(top).map(({ id }) => id)]));
  const isUnder = (id: string, top: string) => branches.get(top)?.includes(id) ?? false;

  return (strengths: Strengths, examples: Example[]) => {
    const shares = explainedShares(featuresOf(strengths, classes), examples);
    const counts = countBy(examples, ({ categoryId }) => categoryId);
    const learnedShares = [...shares].filter(([id]) => (counts[id] ?? 0) >= MIN_EXAMPLES);
    const known = categories.flatMap(({ id, sounds, archived }) => {
      const count = counts[id] ?? 0;
      if (!isKnown(sounds, count)) return [];
      const strength = sounds.length ? Math.max(...sounds.map((index) => strengths[index] ?? 0)) : undefined;
      const share = sumBy(branches.get(id) ?? [], (member) => shares.get(member) ?? 0);
      const others = learnedShares.filter(([other]) => !isUnder(other, id) && !isUnder(id, other));
      const othersShare = Math.max(0, ...others.map(([, explained]) => explained));
      return {
        id,
        archived,
        odds: logOdds({ strength, share: count < MIN_EXAMPLES ? undefined : share, othersShare }),
      };
    });
    const open = known.filter(({ archived }) => !archived);
    const best = maxBy(open, ({ odds }) => odds);

    return {
      bestCategoryId: best && probabilityOf(best.odds) >= SOUNDS_DIFFERENT_BELOW ? best.id : null,
      /** A subcategory's sound counts for its parent too, and neither is the other's rival. */
      confidenceIn(filed: string) {
        if (!known.some(({ id }) => id === filed)) return null;
        const own = Math.max(...known.filter(({ id }) => isUnder(id, filed)).map(({ odds }) => odds));
        const lead = Math.max(
          0,
          ...open.filter(({ id }) => !isUnder(filed, id)).map(({ odds }) => odds - own),
        );
        return probabilityOf(afterRivals(own, lead));
      },
    };
  };
}

export type Judge = ReturnType<typeof judgeFor>;
