export { AudioError } from './errors.ts';
export { isSimilar, MAX_CANDIDATES, MIN_SHARED_KEYS } from './fingerprint/match.ts';
export { createAudioPool } from './pool.ts';
export type { AudioFlag, AudioLimits, AudioPool, Fingerprint, Inspection } from './types.ts';
export { encodeWav } from './wavWriter.ts';
