import { AAC_RATES } from '../codecs/aac.ts';

export interface FrameHeader {
  size: number;
  /** Where the decoder's input starts within the frame. */
  payload: number;
  samples: number;
  sampleRate: number;
  channels: number;
  /** MPEG layer, or AAC object type. */
  kind: number;
  bitRate: number;
}

export type HeaderReader = (bytes: Buffer) => FrameHeader | undefined;

const MPEG1_KBPS = [
  [32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448],
  [32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
  [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
];
const MPEG2_LAYER1_KBPS = [32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256];
const MPEG2_KBPS = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

export const readMpegHeader: HeaderReader = (bytes) => {
  if (bytes.length < 4) return undefined;
  const word = bytes.readUInt32BE();
  const version = (word >> 19) & 3;
  const layer = 4 - ((word >> 17) & 3);
  if (word >>> 21 !== 0x7ff || version === 1 || layer === 4) return undefined;
  const table = version === 3 ? MPEG1_KBPS[layer - 1] : layer === 1 ? MPEG2_LAYER1_KBPS : MPEG2_KBPS;
  const kbps = table?.[((word >> 12) & 15) - 1];
  const baseRate = [44100, 48000, 32000][(word >> 10) & 3];
  if (!kbps || !baseRate) return undefined;
  const sampleRate = baseRate / (version === 3 ? 1 : version === 2 ? 2 : 4);
  const samples = layer === 1 ? 384 : layer === 3 && version !== 3 ? 576 : 1152;
  const slot = layer === 1 ? 4 : 1;
  const size = (Math.floor((samples * kbps * 125) / sampleRate / slot) + ((word >> 9) & 1)) * slot;
  const channels = ((word >> 6) & 3) === 3 ? 1 : 2;
  return { size, payload: 0, samples, sampleRate, channels, kind: layer, bitRate: kbps };
};

export const readAdtsHeader: HeaderReader = (bytes) => {
  if (bytes.length < 7 || (bytes.readUInt16BE() & 0xfff6) !== 0xfff0) return undefined;
  const word = bytes.readUInt32BE(2);
  const sampleRate = AAC_RATES[(word >> 26) & 15];
  const size = (word >> 5) & 0x1fff;
  const payload = bytes.readUInt8(1) & 1 ? 7 : 9;
  if (!sampleRate || size <= payload) return undefined;
  const [channels, kind] = [(word >> 22) & 7, (word >>> 30) + 1];
  return { size, payload, samples: 1024, sampleRate, channels, kind, bitRate: 0 };
};
