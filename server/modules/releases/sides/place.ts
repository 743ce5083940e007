import { sides, type LeftOutReason, type Side } from '#contract/releases';
import { yieldToRequests } from '../../../db/index.ts';
import { DisjointSets } from '../../datasets/index.ts';
import { Balance, placeGroups, type Group, type Shares } from './balance.ts';

/** A recording that matches a release. Placing it gives it either a side or a reason to be left out. */
export interface Candidate {
  id: string;
  contributor_id: string | null;
  label: string;
  /** To begin with, this is the side that an earlier release put it on. */
  side: Side | null;
  left_out?: LeftOutReason;
}

/** Two recordings that are duplicates, whatever their status, each with the side that it is already on. */
export interface Link {
  a: string;
  b: string;
  a_side: Side | null;
  b_side: Side | null;
}

export interface Known {
  contributorSides: Map<string, Side>;
  links: Link[];
}

/** How those that nothing ties to a side are placed: near some shares, or by a rule. */
export type Newcomers = Shares | ((candidate: Candidate) => Side);

const ITEMS_BETWEEN_PAUSES = 20_000;

/** A million items are too many to go through without letting requests in. */
async function eachOf<Item>(items: Iterable<Item>, visit: (item: Item) => unknown) {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % ITEMS_BETWEEN_PAUSES === 0) await yieldToRequests();
  }
}

/** Finds the sets of copies. A copy of a copy is in the set too, even if the one between them was rejected. */
async function copiesOf(links: Link[]) {
  const sets = new DisjointSets();
  const sideOf = new Map<string, Side | null>();
  /** These turned out to be copies of a recording that is nearer to the test side, after both had been placed. */
  const leaking = new Set<string>();
  await eachOf(links, ({ a, b, a_side, b_side }) => {
    sets.join(a, b);
    sideOf.set(a, a_side).set(b, b_side);
    if (a_side && b_side && a_side !== b_side)
      leaking.add(sides.indexOf(a_side) < sides.indexOf(b_side) ? a : b);
  });
  /** A set has several sides when one new recording is a copy of two that are already on different sides. */
  const setSides = new Map<string, Side | 'several'>();
  await eachOf(sideOf, ([id, side]) => {
    const set = sets.rootOf(id);
    if (side) setSides.set(set, (setSides.get(set) ?? side) === side ? side : 'several');
  });
  return { leaking, setSides, setOf: (id: string) => (sideOf.has(id) ? sets.rootOf(id) : null) };
}

/**
 * Joins the contributors and the sets of copies that must share a side, and leaves out each recording that would join
 * two sides. Of two newcomers that cannot both stay, the earlier one does. Returns the group of a recording, which is
 * null if nothing ties it to another, and the side of each group that has one.
 */
async function tieTogether(candidates: Candidate[], { contributorSides, links }: Known) {
  const { leaking, setSides, setOf } = await copiesOf(links);
  // The members of a group are contributors, by their ids, and sets of copies, by the id of one of their recordings.
  const groups = new DisjointSets();
  const groupSides = new Map<string, Side | 'several'>([...contributorSides, ...setSides]);

  // An admin can give a placed recording to another contributor. If that one has no side yet, test comes first.
  for (const side of sides.toReversed())
    await eachOf(candidates, (candidate) => {
      const { id, contributor_id } = candidate;
      if (candidate.side !== side) return;
      if (leaking.has(id)) candidate.left_out = 'duplicate_on_another_side';
      else if (!contributor_id) return;
      else if ((groupSides.get(contributor_id) ?? side) === side) groupSides.set(contributor_id, side);
      else candidate.left_out = 'contributor_on_another_side';
    });

  // Each new copy joins its set to its contributor, unless the two are on different sides already.
  await eachOf(candidates, (candidate) => {
    const set = !candidate.side && setOf(candidate.id);
    if (!set) return;
    const members = [set, candidate.contributor_id ?? set] as const;
    const [one, other] = members.map((member) => groupSides.get(groups.rootOf(member)));
    const side = one ?? other;
    if (side === 'several' || (other && other !== side)) candidate.left_out = 'duplicate_on_another_side';
    else if (side) groupSides.set(groups.join(...members), side);
    else groups.join(...members);
  });

  function groupOf({ id, contributor_id }: Candidate) {
    const member = contributor_id ?? setOf(id);
    return member && groups.rootOf(member);
  }
  return { groupOf, groupSides };
}

const countIn = (group: Group, label: string) => group.set(label, (group.get(label) ?? 0) + 1);

/** Places the recordings that have no side yet, so that each label comes near the shares. */
async function placeNearShares(
  staying: Candidate[],
  groupOf: (candidate: Candidate) => string | null,
  shares: Shares,
) {
  const placed: Record<Side, Group> = { train: new Map(), validation: new Map(), test: new Map() };
  const groups = new Map<string, Group>();
  const loose: Group = new Map();
  await eachOf(staying, (candidate) => {
    const { side, label } = candidate;
    const name = groupOf(candidate);
    if (side) countIn(placed[side], label);
    else if (name) groups.set(name, countIn(groups.get(name) ?? new Map<string, number>(), label));
    else countIn(loose, label);
  });

  const balance = new Balance(shares);
  for (const side of sides) {
    balance.expect(placed[side]);
    balance.add(placed[side], side);
  }
  const chosen = await placeGroups(balance, [...groups.values()]);
  // A recording that is tied to no other can go anywhere, so these come last, and fill the gaps.
  balance.expect(loose);
  await eachOf(staying, (candidate) => {
    const group = groups.get(groupOf(candidate) ?? '');
    candidate.side ??= (group && chosen.get(group)) ?? balance.place(new Map([[candidate.label, 1]]));
  });
}

/**
 * Gives each candidate a side, or a reason to be left out. One that has a side never gets another, and no contributor
 * and no duplicate ends up on two sides. The candidates come oldest first.
 */
export async function placeCandidates(candidates: Candidate[], known: Known, newcomers: Newcomers) {
  const { groupOf, groupSides } = await tieTogether(candidates, known);
  const staying: Candidate[] = [];
  await eachOf(candidates, (candidate) => {
    if (candidate.left_out) return void (candidate.side = null);
    const side = groupSides.get(groupOf(candidate) ?? '');
    if (side && side !== 'several') candidate.side ??= side;
    staying.push(candidate);
  });
  if (typeof newcomers !== 'function') return placeNearShares(staying, groupOf, newcomers);
  await eachOf(staying, (candidate) => (candidate.side ??= newcomers(candidate)));
}
