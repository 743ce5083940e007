const [FILL, END] = [6, 7];
const SBR_TYPES = [13, 14];
const PADDING_TYPES = [0, 1];

function bitsAt(frame: Buffer, position: number, count: number): number {
  const word = ((frame[position >> 3] ?? 0) << 8) | (frame[(position >> 3) + 1] ?? 0);
  return (word >> (16 - count - (position & 7))) & ((1 << count) - 1);
}

/** Whether a fill element with SBR data ends at bit `end`. Up to `paddings` elements of padding may follow it. */
function sbrEndsAt(frame: Buffer, end: number, paddings: number): boolean {
  for (let bytes = 0; bytes <= 269; bytes++) {
    const payload = end - bytes * 8;
    const start = payload - (bytes < 15 ? 7 : 15);
    if (start < 0) return false;
    if (bitsAt(frame, start, 3) !== FILL || bitsAt(frame, start + 3, 4) !== Math.min(15, bytes)) continue;
    if (bytes >= 15 && bitsAt(frame, start + 7, 8) !== bytes - 14) continue;
    const type = bytes ? bitsAt(frame, payload, 4) : 0;
    if (SBR_TYPES.includes(type)) return true;
    if (PADDING_TYPES.includes(type) && paddings > 0 && sbrEndsAt(frame, start, paddings - 1)) return true;
  }
  return false;
}

/**
 * Whether AAC frames carry spectral band replication (HE-AAC), which their headers need not announce. It is a
 * frame's last element, so it can be found from the end; a plain frame looks like that by chance only rarely.
 */
export function carriesSbr(frames: Buffer[]): boolean {
  const found = frames.filter((frame) => {
    let end = frame.length * 8;
    while (end > 0 && bitsAt(frame, end - 1, 1) === 0) end--;
    return end >= 3 && bitsAt(frame, end - 3, 3) === END && sbrEndsAt(frame, end - 3, 4);
  });
  return found.length >= frames.length / 4;
}
