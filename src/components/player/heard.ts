export type Span = [from: number, to: number];

export const spansOf = (ranges: TimeRanges) =>
  Array.from({ length: ranges.length }, (_, index): Span => [ranges.start(index), ranges.end(index)]);

/** The length that the spans cover, counting an overlap once. */
export function covered(spans: Span[]) {
  let total = 0;
  let reached = 0;
  for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
    total += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return total;
}
