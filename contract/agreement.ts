/** Gives a share and its 95% Wilson interval as percentages. They are null when nothing was counted. */
export function shareWithInterval(count: number, total: number) {
  if (!total) return null;
  const z2 = 1.959964 ** 2;
  const centre = (count + z2 / 2) / (total + z2);
  const margin = Math.sqrt(z2 * ((count * (total - count)) / total + z2 / 4)) / (total + z2);
  const low = count ? 100 * (centre - margin) : 0;
  return {
    count,
    total,
    rate: (100 * count) / total,
    low,
    high: count < total ? 100 * (centre + margin) : 100,
  };
}

/**
 * Krippendorff's alpha for nominal values: 1 is full agreement, 0 is chance. A unit is the values that one item
 * was given, and `times` is how many items were given just those. Null where no two values differ at all.
 */
export function krippendorffAlpha(units: { values: unknown[]; times: number }[]) {
  const totals = new Map<unknown, number>();
  let [n, disagreement] = [0, 0];
  for (const { values, times } of units.filter((unit) => unit.values.length > 1))
    for (const value of values) {
      n += times;
      totals.set(value, (totals.get(value) ?? 0) + times);
      disagreement += (times * values.filter((other) => other !== value).length) / (values.length - 1);
    }
  const byChance = [...totals.values()].reduce((sum, count) => sum + count * (n - count), 0);
  return byChance ? 1 - ((n - 1) * disagreement) / byChance : null;
}
