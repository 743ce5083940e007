import type { AdpcmCodec, PcmCodec } from '../codecs/codec.ts';

interface Description {
  channels: number;
  sampleRate: number;
  bits: number;
  littleEndian?: boolean;
}

/** The uncompressed codecs that AIFF-C, CAF and QuickTime name by the same four letters. */
export function appleCodec(id: string, description: Description): PcmCodec | AdpcmCodec | undefined {
  const { channels, sampleRate, bits, littleEndian } = description;
  const pcm = (encoding: PcmCodec['encoding'], bytes = Math.ceil(bits / 8), bigEndian = !littleEndian) =>
    ({ name: 'pcm', encoding, bytes, bigEndian, channels, sampleRate }) as const;
  switch (id.toLowerCase()) {
    case 'none':
    case 'twos':
    case 'ipcm':
      return pcm('int');
    case 'sowt':
      return pcm('int', undefined, false);
    case 'raw ':
      return pcm('uint', 1);
    case 'in24':
      return pcm('int', 3);
    case 'in32':
      return pcm('int', 4);
    case 'fpcm':
      return pcm('float');
    case 'fl32':
      return pcm('float', 4);
    case 'fl64':
      return pcm('float', 8);
    case 'ulaw':
      return pcm('ulaw', 1);
    case 'alaw':
      return pcm('alaw', 1);
    case 'ima4':
      return { name: 'ima4', blockBytes: 34 * channels, channels, sampleRate };
    default:
      return undefined;
  }
}
