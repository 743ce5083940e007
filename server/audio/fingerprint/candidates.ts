/** Only this many candidates, the most likely, are compared with `isSimilar`. */
const MAX_CANDIDATES = 50;
/** A look-up reads no more than this many clips for one key, however many hold it. */
export const MAX_CLIPS_PER_KEY = 200;

/**
 * The clips worth comparing with a new one, most likely first. It is given, for each probe, the clips that hold
 * that key. A key is worth less the more clips hold it, so one key of the sound itself outweighs all those of a
 * chime that every recording starts with.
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
