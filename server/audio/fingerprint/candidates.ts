/** Only this many candidates, the most likely, are compared with `isSimilar`. */
const MAX_CANDIDATES = 50;
/** A look-up reads no more than this many clips for one key, however many hold it. */
export const MAX_CLIPS_PER_KEY = 200;

/**
 * Ranks the clips worth comparing with a new one, given the clips that hold each of its keys. The more clips hold
 * a key, the less it counts, so a chime that every recording starts with counts for next to nothing.
 */
export function rankCandidates<Clip>(clipsByKey: Iterable<readonly Clip[]>): Clip[] {
  const scores = new Map<Clip, number>();
  for (const clips of clipsByKey)
    for (const clip of clips) scores.set(clip, (scores.get(clip) ?? 0) + 1 / clips.length);
  return [...scores]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CANDIDATES)
    .map(([clip]) => clip);
}
