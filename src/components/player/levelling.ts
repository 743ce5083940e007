export interface Level {
  /** Both are null for digital silence. */
  loudness_lufs: number | null;
  peak_dbfs: number | null;
}

const targetLufs = -23;
/** Beyond this, a near-silent recording would pass for a good one. */
const gainCapDb = 18;
/** Below full scale, because resampling can overshoot the highest sample. */
const ceilingDbfs = -1;

/** The gain in dB that brings a recording as near to the target as the cap and its own peak allow. */
export function levellingGain({ loudness_lufs, peak_dbfs }: Level) {
  if (peak_dbfs === null) return 0;
  const wanted = loudness_lufs === null ? 0 : targetLufs - loudness_lufs;
  return Math.min(wanted, gainCapDb, ceilingDbfs - peak_dbfs);
}
