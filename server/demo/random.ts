/** Mulberry32: the same demo on every machine. */
export function seeded(seed: number) {
  let state = seed;
  function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  return {
    next,
    /** With a `skew` over 1, earlier choices come more often. */
    pick: <T>(choices: readonly T[], skew = 1) => choices[Math.floor(next() ** skew * choices.length)] as T,
  };
}
export type Random = ReturnType<typeof seeded>;
