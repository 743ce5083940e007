import type { FixedRateCodec, PcmCodec } from '../codecs/codec.ts';
import type { Shape } from '../types.ts';

/** Where a name does not fix the size of a sample or the byte order, the file's description gives them. */
const PCM_BY_NAME: Record<string, Pick<PcmCodec, 'encoding'> & Partial<PcmCodec>> = {
  none: { encoding: 'int' },
  twos: { encoding: 'int' },
  ipcm: { encoding: 'int' },
  sowt: { encoding: 'int', bigEndian: false },
  'raw ': { encoding: 'uint', bytes: 1 },
  in24: { encoding: 'int', bytes: 3 },
  in32: { encoding: 'int', bytes: 4 },
  fpcm: { encoding: 'float' },
  fl32: { encoding: 'float', bytes: 4 },
  fl64: { encoding: 'float', bytes: 8 },
  ulaw: { encoding: 'ulaw', bytes: 1 },
  alaw: { encoding: 'alaw', bytes: 1 },
};

/** The PCM and ADPCM codecs that AIFF-C, CAF and QuickTime name by the same four letters. */
export function appleCodec(
  name: string,
  shape: Shape,
  bits = 8,
  bigEndian = true,
): FixedRateCodec | undefined {
  if (name === 'ima4') return { name, ...shape, blockBytes: 34 * shape.channels };
  const pcm = PCM_BY_NAME[name.toLowerCase()];
  return pcm && { name: 'pcm', ...shape, bytes: Math.ceil(bits / 8), bigEndian, ...pcm };
}
