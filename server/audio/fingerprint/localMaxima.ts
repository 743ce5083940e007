/** A deep null beside a maximum would make the fitted parabola far too high, so its depth is capped. */
const MAX_DROP_DECIBELS = 15;

/** A local maximum of one frame's spectrum, interpolated between bins. */
export interface LocalMaximum {
  bin: number;
  decibels: number;
  /** The bin of the local minimum that follows it. */
  endBin: number;
}

/** The top of the parabola through three levels: its offset from the middle one, and its height. */
export function fitParabola(before: number, middle: number, after: number) {
  const offset = (0.5 * (before - after)) / (before - 2 * middle + after) || 0;
  return { offset, height: middle + 0.25 * (after - before) * offset };
}

/** The local maxima of a spectrum in decibels, from bin `low` to bin `high`, in order of frequency. */
export function findLocalMaxima(levels: Float64Array, low: number, high: number): LocalMaximum[] {
  const maxima: LocalMaximum[] = [];
  for (let bin = low; bin <= high; bin++) {
    const below = levels[bin - 1] ?? 0;
    const level = levels[bin] ?? 0;
    const above = levels[bin + 1] ?? 0;
    if (level <= below || level < above) continue;
    const floor = level - MAX_DROP_DECIBELS;
    const { offset, height } = fitParabola(Math.max(floor, below), level, Math.max(floor, above));
    let endBin = bin;
    while (endBin < high && (levels[endBin + 1] ?? 0) <= (levels[endBin] ?? 0)) endBin++;
    maxima.push({ bin: bin + offset, decibels: height, endBin });
    bin = endBin;
  }
  return maxima;
}
