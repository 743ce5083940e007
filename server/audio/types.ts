import type { Stretch } from '#contract/regions';

export interface AudioLimits {
  maxSeconds: number;
  minSeconds: number;
}

export type AudioFlag = 'silent' | 'clipped' | 'too_short' | 'truncated';

export interface AudioFormat {
  ext: string;
  mime: string;
}

export interface Fingerprint {
  /** Distinct signed 32-bit integers, to store in the index. */
  keys: number[];
  /** The keys to look up when searching for this clip. A superset of `keys`; not stored. */
  probes: number[];
  /** To store beside the clip, for `isSimilar`. */
  data: Uint8Array;
}

export interface Inspection {
  format: AudioFormat;
  duration_s: number;
  sample_rate: number;
  channels: number;
  peak_dbfs: number | null;
  rms_dbfs: number | null;
  loudness_lufs: number | null;
  flags: AudioFlag[];
  /** Up to 400 buckets, where 255 is the clip's own peak. */
  peaks: Uint8Array;
  /** Set when a browser could not play and seek the original, and a rendition was written. */
  rendition: AudioFormat | null;
  fingerprint: Fingerprint | null;
}

/** What the sound model made of about one second of a recording. */
export interface ScoredWindow {
  start_s: number;
  end_s: number;
  /** A score from 0 to 1 for each of the model's classes. */
  scores: Float32Array;
}

/** Without any of these, a WAV file holds exactly the decoded samples. */
export interface WavOptions {
  bits16?: boolean;
  /** The sample rate to convert to. */
  rate?: number;
  mono?: boolean;
  /** These become digital silence. */
  mutes?: Stretch[];
}

export interface AudioPool {
  inspect(path: string, renditionPath: string, limits: AudioLimits): Promise<Inspection>;
  /** Decodes a file to PCM, with no tags. */
  toWav(path: string, outPath: string, options?: WavOptions & { signal?: AbortSignal }): Promise<void>;
  /** The rendition that `inspect` writes when no browser could play the original, whose length is `seconds`. */
  toRendition(path: string, outPath: string, seconds: number): Promise<void>;
  /** Runs the sound model over a recording whose length is `seconds`. It gives way to uploads. */
  classify(path: string, model: Uint8Array, seconds: number, signal?: AbortSignal): Promise<ScoredWindow[]>;
  close(): Promise<void>;
}

export interface Shape {
  sampleRate: number;
  channels: number;
}

/** A run of decoded samples, an array per channel in WAV order. */
export interface Block {
  channelData: Float32Array[];
  sampleRate: number;
}
