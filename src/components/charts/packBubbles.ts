export const bubbleRules = {
  smallest: 10,
  largest: 40,
  /** The least distance between the edges of two bubbles. */
  spacing: 36,
  attempts: 50,
  /** The room under each bubble for its name and count. */
  label: { width: 104, height: 36 },
} as const;

export interface Bubble {
  x: number;
  y: number;
  radius: number;
}

const { smallest, largest, spacing, attempts, label } = bubbleRules;

/** A step down counts for more than a step aside, because a panel is wider than it is tall. */
const heightCost = 2;

/** Area follows the count, as far as the smallest size allows. */
const radiusOf = (count: number, most: number) =>
  Math.max(smallest, largest * Math.sqrt(count / (most || 1)));

/** The heights at which a bubble at `x` would crowd `other` or its label. */
function blockedBy(other: Bubble, x: number, radius: number): [number, number][] {
  const across = Math.abs(x - other.x);
  const apart = radius + other.radius + spacing;
  const stacked = radius + other.radius + label.height + 8;
  const reach =
    across < label.width ? Math.max(stacked, apart) : Math.sqrt(Math.max(apart ** 2 - across ** 2, 0));
  return reach ? [[other.y - reach, other.y + reach]] : [];
}

/** The free height closest to the middle line. */
function nearestFree(blocked: [number, number][]) {
  let [above, below] = [0, 0];
  for (const [top, bottom] of blocked.toSorted((a, b) => a[0] - b[0]))
    if (top < below && below < bottom) below = bottom;
  for (const [top, bottom] of blocked.toSorted((a, b) => b[1] - a[1]))
    if (top < above && above < bottom) above = top;
  return -above < below ? above : below;
}

/**
 * Clusters a bubble for each count, the largest in the middle, the same way every time. An attempt picks a
 * column and slides along it until the bubble is clear, so none fails: the picture grows taller instead.
 */
export function packBubbles(counts: readonly number[], width: number) {
  const most = Math.max(0, ...counts);
  const room = Math.max(width - label.width, 0);
  const columns = Array.from(
    { length: attempts },
    (_, step) => label.width / 2 + (room * step) / (attempts - 1),
  );
  const cost = ({ x, y }: Bubble) => Math.hypot(x - width / 2, y * heightCost);

  const placed: (Bubble & { index: number })[] = [];
  for (const [index, count] of [...counts.entries()].sort((a, b) => b[1] - a[1])) {
    const radius = radiusOf(count, most);
    const spots = columns.map((x) => ({
      x,
      y: nearestFree(placed.flatMap((other) => blockedBy(other, x, radius))),
      radius,
    }));
    placed.push({ ...spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best)), index });
  }

  const top = Math.min(0, ...placed.map(({ y, radius }) => y - radius));
  const bubbles: Bubble[] = placed
    .sort((a, b) => a.index - b.index)
    .map(({ x, y, radius }) => ({ x, y: y - top, radius }));
  return { bubbles, height: Math.max(0, ...bubbles.map(({ y, radius }) => y + radius + label.height)) };
}
