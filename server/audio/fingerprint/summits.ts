/** A local maximum of one frame's spectrum, interpolated between bins. */
export interface Summit {
  bin: number;
  decibels: number;
  /** The last bin of its hill, where the next one begins. */
  foot: number;
}

/** The top of the parabola through three levels: its offset from the middle one, and its height. */
export function vertex(before: number, middle: number, after: number) {
  const offset = (0.5 * (before - after)) / (before - 2 * middle + after) || 0;
  return { offset, height: middle + 0.25 * (after - before) * offset };
}

/** The summits of a spectrum in decibels, from bin `low` to bin `high`, in order of frequency. */
export function findSummits(levels: Float64Array, low: number, high: number): Summit[] {
  const summits: Summit[] = [];
  for (let bin = low; bin <= high; bin++) {
    const level = levels[bin] ?? 0;
    if (level <= (levels[bin - 1] ?? 0) || level < (levels[bin + 1] ?? 0)) continue;
    // A deep null beside the summit would make the parabola far too high.
    const side = (at: number) => Math.max(level - 15, levels[at] ?? 0);
    const { offset, height } = vertex(side(bin - 1), level, side(bin + 1));
    let foot = bin;
    while (foot < high && (levels[foot + 1] ?? 0) <= (levels[foot] ?? 0)) foot++;
    summits.push({ bin: bin + offset, decibels: height, foot });
    bin = foot;
  }
  return summits;
}
