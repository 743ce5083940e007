const SCALE = 2 ** 15;

/** The largest sample that 16 bits can hold. One that reaches it is at full scale. */
export const FULL_SCALE = (SCALE - 1) / SCALE;

/** Writes a 16-bit mono WAV file. */
export function encodeWav(samples: Float32Array, sampleRate: number) {
  const data = Int16Array.from(samples, (sample) =>
    Math.round(SCALE * Math.max(-1, Math.min(sample, FULL_SCALE))),
  );
  const uint32 = (...values: number[]) => Uint32Array.from(values);
  const uint16 = (...values: number[]) => Uint16Array.from(values);
  // The format is: PCM, one channel, the sample rate, bytes a second, bytes a sample, and bits a sample.
  const format = [uint16(1, 1), uint32(sampleRate, 2 * sampleRate), uint16(2, 16)];
  const parts = [
    'RIFF',
    uint32(36 + data.byteLength),
    'WAVEfmt ',
    uint32(16),
    ...format,
    'data',
    uint32(data.byteLength),
    data,
  ];
  return new File(parts, 'recording.wav', { type: 'audio/wav' });
}
