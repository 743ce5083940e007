const BARS = 48;

/** Reduces the stored peaks, which are bytes, to the small waveform of a list. A withdrawn recording has none. */
export function waveformOf(peaks: Uint8Array) {
  if (!peaks.length) return null;
  const bars = Math.min(BARS, peaks.length);
  const edge = (bar: number) => Math.floor((bar * peaks.length) / bars);
  return Array.from(
    { length: bars },
    (_, bar) => Math.round(Math.max(...peaks.subarray(edge(bar), edge(bar + 1))) / 2.55) / 100,
  );
}
