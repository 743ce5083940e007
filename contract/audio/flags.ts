import type { Levels } from './levels.ts';

// The server flags an upload by these rules, and the contributor's page judges a take by them before it is sent.

const SILENT_BELOW_DBFS = -60;
const CLIPPED_ABOVE_DBFS = 1;
const CLIPPED_SHARE = 0.01;

export const toDbfs = (amplitude: number) => 20 * Math.log10(amplitude);

export function levelFlags(levels: Levels, seconds: number, minSeconds: number) {
  const peakDbfs = toDbfs(levels.peak);
  const flags: ('silent' | 'clipped' | 'too_short')[] = [];
  if (Math.min(peakDbfs, toDbfs(levels.peakWithoutOffset)) < SILENT_BELOW_DBFS) flags.push('silent');
  if (peakDbfs > CLIPPED_ABOVE_DBFS || levels.clippedShare >= CLIPPED_SHARE) flags.push('clipped');
  if (seconds < minSeconds) flags.push('too_short');
  return flags;
}
