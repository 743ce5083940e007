import { sumBy } from 'es-toolkit';
import { sides, type Side } from '#contract/releases';
import { yieldToRequests } from '../../../db/index.ts';

/** The percentages for train, validation and test. */
export type Shares = readonly [number, number, number];

/** Recordings that must stay together, counted by label. */
export type Group = Map<string, number>;

/** What it costs that a label is missing from a side. A label that is 40% on a side of 10% costs about 1. */
const COST_OF_MISSING = { train: 1, validation: 0.5, test: 1 };
/** The search ends after this many labels have been weighed, which takes a few seconds. */
const MOST_STEPS = 10_000_000;
const STEPS_BETWEEN_PAUSES = 200_000;

/** Counts each label on each side, and weighs how far that is from the shares. Every label matters equally. */
export class Balance {
  private readonly labels = new Map<string, Record<Side | 'total', number>>();
  private readonly shares: Record<Side, number>;
  /** The sides that were given a share. */
  readonly open: Side[];

  constructor([train, validation, test]: Shares) {
    this.shares = { train: train / 100, validation: validation / 100, test: test / 100 };
    this.open = sides.filter((side) => this.shares[side] > 0);
  }

  private countsOf(label: string) {
    let counts = this.labels.get(label);
    if (!counts) this.labels.set(label, (counts = { train: 0, validation: 0, test: 0, total: 0 }));
    return counts;
  }

  /** This is one term of a chi-squared distance, so a small side is weighed more finely than a large one. */
  private cost(side: Side, count: number, total: number) {
    const share = this.shares[side];
    return (count / total - share) ** 2 / share + (count ? 0 : COST_OF_MISSING[side]);
  }

  /** Adds a group to the totals that the shares are shares of. */
  expect(group: Group) {
    for (const [label, count] of group) this.countsOf(label).total += count;
  }

  add(group: Group, side: Side, sign: 1 | -1 = 1) {
    for (const [label, count] of group) this.countsOf(label)[side] += sign * count;
  }

  costOfAdding(group: Group, side: Side) {
    let change = 0;
    for (const [label, count] of group) {
      const { [side]: before, total } = this.countsOf(label);
      change += this.cost(side, before + count, total) - this.cost(side, before, total);
    }
    return change;
  }

  /** Adds a group to the side where it does most good, and returns that side. */
  place(group: Group) {
    const best = this.open.reduce((best, side) =>
      this.costOfAdding(group, side) < this.costOfAdding(group, best) ? side : best,
    );
    this.add(group, best);
    return best;
  }
}

const sizeOf = (group: Group) => [...group.values()].reduce((sum, count) => sum + count, 0);
/** A smaller gain than this is a rounding error. */
const LEAST_GAIN = 1e-9;

/**
 * Chooses a side for each group, and adds it to `balance`. The largest groups are placed first, and then single groups
 * are moved for as long as that helps. To get out of a dead end, each group in turn is forced onto another side while
 * the others settle around it, and the result is kept if it is better. The whole search is then repeated with everyone
 * starting on one side, since a large contributor who has every label is otherwise hard to move off a small side.
 */
export async function placeGroups(balance: Balance, groups: Group[]) {
  let [steps, nextPause] = [0, STEPS_BETWEEN_PAUSES];
  async function countSteps(group: Group) {
    steps += group.size * balance.open.length;
    if (steps < nextPause) return;
    nextPause += STEPS_BETWEEN_PAUSES;
    await yieldToRequests();
  }

  for (const group of groups) balance.expect(group);
  const bySize = groups.map((group) => ({ group, size: sizeOf(group) })).sort((a, b) => b.size - a.size);
  const placed: { group: Group; side: Side }[] = [];
  for (const { group } of bySize) {
    placed.push({ group, side: balance.place(group) });
    await countSteps(group);
  }
  type Placed = (typeof placed)[number];

  /** Moves a group, and returns by how much that has changed the cost. */
  function move(one: Placed, to: Side) {
    balance.add(one.group, one.side, -1);
    const change = balance.costOfAdding(one.group, to) - balance.costOfAdding(one.group, one.side);
    balance.add(one.group, to);
    one.side = to;
    return change;
  }

  async function settle(held?: Placed) {
    let change = 0;
    for (let before = Infinity; change < before && steps < MOST_STEPS;) {
      before = change;
      for (const one of placed) {
        if (one === held) continue;
        for (const side of balance.open) {
          const from = one.side;
          const tried = side === from ? 0 : move(one, side);
          if (tried < -LEAST_GAIN) change += tried;
          else if (side !== from) move(one, from);
        }
        await countSteps(one.group);
      }
    }
    return change;
  }

  /** Takes back a change that has not lowered the cost. Returns by how much the cost has changed in the end. */
  async function keepIfBetter(attempt: () => Promise<number>) {
    const before = placed.map((one) => [one, one.side] as const);
    const change = await attempt();
    if (change < -LEAST_GAIN) return change;
    for (const [one, from] of before) if (one.side !== from) move(one, from);
    return 0;
  }

  async function search() {
    let change = await settle();
    for (let before = Infinity; change < before;) {
      before = change;
      for (const one of placed)
        for (const side of balance.open)
          if (side !== one.side && steps < MOST_STEPS)
            change += await keepIfBetter(
              async () => move(one, side) + (await settle(one)) + (await settle()),
            );
    }
    return change;
  }

  await search();
  for (const side of balance.open)
    if (steps < MOST_STEPS)
      await keepIfBetter(async () => sumBy(placed, (one) => move(one, side)) + (await search()));
  return new Map(placed.map(({ group, side }) => [group, side]));
}
