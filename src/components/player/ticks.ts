/** Round intervals in seconds. */
const steps = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
/** The room that a label needs after its tick, and the least distance between two ticks. */
const labelPx = 44;
const gapPx = 60;

/** Chooses the times to mark on an axis of this width, and the decimals that their labels need. */
export function ticksOf(duration: number, widthPx: number) {
  if (!(duration > 0 && widthPx > 0)) return { times: [], decimals: 0 };
  const pxPerSecond = widthPx / duration;
  const step = steps.find((seconds) => seconds * pxPerSecond >= gapPx) ?? 900;
  const count = Math.floor((duration - labelPx / pxPerSecond) / step) + 1;
  return {
    times: Array.from({ length: Math.max(count, 1) }, (_, n) => n * step),
    decimals: String(step).split('.')[1]?.length ?? 0,
  };
}
