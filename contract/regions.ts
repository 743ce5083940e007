// The rules for regions that the console, the server and a release share. docs/regions.md has them as users see them.

export const regionKinds = ['sound', 'mute'] as const;

/** A part of a recording, in seconds from its start. */
export interface Stretch {
  start_s: number;
  end_s: number;
}

/**
 * A `sound` with no category is the recording's own sound, so it follows a change of category. With a category, it is
 * another sound that is also heard. A `mute` has no category.
 */
export interface Region extends Stretch {
  kind: (typeof regionKinds)[number];
  category_id: string | null;
}

export const byTime = (a: Stretch, b: Stretch) => a.start_s - b.start_s || a.end_s - b.end_s;

export const isMute = ({ kind }: Region) => kind === 'mute';
export const isSound = ({ kind }: Region) => kind === 'sound';
export const isOwnSound = (region: Region) => isSound(region) && !region.category_id;

/** Regions are kept to the millisecond. */
export const TIME_STEP_S = 0.001;
export const roundTime = (seconds: number) => Math.round(seconds * 1000) / 1000;

/** Sorts stretches, and joins those that overlap or touch. */
export function mergeStretches(stretches: readonly Stretch[]): Stretch[] {
  const merged: Stretch[] = [];
  for (const { start_s, end_s } of [...stretches].sort(byTime)) {
    const last = merged.at(-1);
    if (last && start_s <= last.end_s) last.end_s = Math.max(last.end_s, end_s);
    else merged.push({ start_s, end_s });
  }
  return merged;
}

/** Sorts regions, and joins those of one kind and category that overlap or touch. */
export function tidyRegions(regions: readonly Region[]): Region[] {
  const groupOf = ({ kind, category_id }: Region) => `${kind} ${category_id ?? ''}`;
  const groups = new Map(regions.map((region) => [groupOf(region), region]));
  return [...groups]
    .flatMap(([group, { kind, category_id }]) =>
      mergeStretches(regions.filter((region) => groupOf(region) === group)).map((stretch) => ({
        kind,
        category_id,
        ...stretch,
      })),
    )
    .sort((a, b) => byTime(a, b) || groupOf(a).localeCompare(groupOf(b)));
}

export const sameRegions = (a: readonly Region[], b: readonly Region[]) =>
  JSON.stringify(tidyRegions(a)) === JSON.stringify(tidyRegions(b));

/** The mutes among `regions` that silence something which the mutes among `others` do not, beyond rounding. */
export function mutesOutside(regions: readonly Region[], others: readonly Region[]) {
  const silenced = mergeStretches(others.filter(isMute));
  const isSilenced = ({ start_s, end_s }: Stretch) =>
    silenced.some((other) => other.start_s - start_s < TIME_STEP_S && end_s - other.end_s < TIME_STEP_S);
  return regions.filter((region) => isMute(region) && !isSilenced(region));
}

/**
 * What a recording has once someone who was `shown` some regions has `marked` it. A mute protects someone's privacy, so
 * only a person who has seen it can remove it: any other that is `standing` stays.
 */
export const keepUnseenMutes = (
  marked: readonly Region[],
  standing: readonly Region[],
  shown: readonly Region[],
) => tidyRegions([...marked, ...mutesOutside(standing, shown)]);

/** The background is the level that this share of the waveform stays under. */
const BACKGROUND_SHARE = 0.2;
/** A recording whose peak is no more than this many times its background is steady, with nothing to single out. */
const STEADY_RATIO = 6;
/** A burst lasts while it is this many times the background, and has this share of the peak's height above it. */
const BURST_RATIO = 1.5;
const BURST_HEIGHT = 0.08;
/** A burst with less than this share of the strongest one's energy is left out, like the click of a stop button. */
const BURST_ENERGY = 0.05;
/** A sound starts and fades below the level at which it is found, so a little is added on each side. */
const MARGIN_S = 0.05;

/** Finds each run of bars above `threshold`, with its energy. `to` is the bar after its last. */
function findBursts(bars: readonly (number | null)[], threshold: number) {
  const bursts: { from: number; to: number; energy: number }[] = [];
  for (const [index, bar] of bars.entries()) {
    if (bar === null || bar <= threshold) continue;
    const last = bursts.at(-1);
    if (last?.to === index) Object.assign(last, { to: index + 1, energy: last.energy + bar * bar });
    else bursts.push({ from: index, to: index + 1, energy: bar * bar });
  }
  return bursts;
}

/**
 * Proposes where a recording's own sound is: from its first strong burst to its last, leaving out what is muted. Steady
 * sound and silence give the whole recording. `peaks` is the stored waveform, a byte for each bar.
 */
export function proposeRegion(
  peaks: ArrayLike<number>,
  duration_s: number,
  mutes: readonly Stretch[],
): Stretch {
  const whole = { start_s: 0, end_s: duration_s };
  const timeOf = (bar: number) => (bar * duration_s) / peaks.length;
  const isMuted = (bar: number) =>
    mutes.some(({ start_s, end_s }) => start_s < timeOf(bar + 1) && end_s > timeOf(bar));
  const bars = Array.from(peaks, (peak, bar) => (isMuted(bar) ? null : peak));

  const levels = bars.filter((bar) => bar !== null).sort((a, b) => a - b);
  const background = levels[Math.floor(levels.length * BACKGROUND_SHARE)] ?? 0;
  const peak = levels.at(-1) ?? 0;
  // A level of 1 can be rounding alone.
  if (peak <= STEADY_RATIO * Math.max(background, 1)) return whole;

  const threshold = Math.max(BURST_RATIO * background, background + BURST_HEIGHT * (peak - background));
  const bursts = findBursts(bars, threshold);
  const strongest = Math.max(...bursts.map(({ energy }) => energy));
  const strong = bursts.filter(({ energy }) => energy >= BURST_ENERGY * strongest);
  const from = timeOf(Math.min(...strong.map((burst) => burst.from)));
  const to = timeOf(Math.max(...strong.map((burst) => burst.to)));

  // The margins stop at a mute.
  const mutesBefore = mutes.map(({ end_s }) => end_s).filter((end) => end <= from);
  const mutesAfter = mutes.map(({ start_s }) => start_s).filter((start) => start >= to);
  const start_s = roundTime(Math.max(0, from - MARGIN_S, ...mutesBefore));
  const end_s = Math.min(duration_s, roundTime(Math.min(to + MARGIN_S, ...mutesAfter)));
  return start_s < end_s ? { start_s, end_s } : whole;
}
