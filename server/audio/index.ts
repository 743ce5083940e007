export { AudioError } from './errors.ts';
export { MAX_CLIPS_PER_KEY, rankCandidates } from './fingerprint/candidates.ts';
export { isSimilar } from './fingerprint/match.ts';
export { createAudioPool } from './pool.ts';
export type {
  AudioFlag,
  AudioLimits,
  AudioPool,
  Fingerprint,
  Inspection,
  ScoredWindow,
  WavOptions,
} from './types.ts';
export { encodeWav } from './wavWriter.ts';
