/** From 0 to 100, or null where there is nothing to divide by. */
export const percent = (part: number, whole: number) => (whole > 0 ? (100 * part) / whole : null);

/** Whole percentages that sum to 100, or null with no reviews. */
export function ratePair(approved: number, rejected: number) {
  const rate = percent(approved, approved + rejected);
  return rate === null ? null : { approved: Math.round(rate), rejected: 100 - Math.round(rate) };
}
