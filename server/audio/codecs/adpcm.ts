import { type AdpcmCodec, type Decoder, unitOf } from './codec.ts';

// prettier-ignore
const IMA_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
  107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
  876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871,
  5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623,
  27086, 29794, 32767,
];
const MS_ADAPTATION = [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];
const MS_WEIGHTS_1 = [256, 512, 0, 192, 240, 460, 392];
const MS_WEIGHTS_2 = [0, -256, 0, 64, 0, -208, -232];

const clamp16 = (value: number) => Math.max(-32768, Math.min(32767, value));

function imaRun(out: Float32Array, sample: number, index: number, byteAt: (pair: number) => number): void {
  for (let i = 0; i < out.length; i++) {
    const code = (byteAt(i >> 1) >> (i & 1 ? 4 : 0)) & 15;
    const magnitude = code & 7;
    index = Math.max(0, Math.min(88, index));
    const difference = ((2 * magnitude + 1) * (IMA_STEPS[index] ?? 0)) >> 3;
    sample = clamp16(code & 8 ? sample - difference : sample + difference);
    index += magnitude < 4 ? -1 : 2 * (magnitude - 3);
    out[i] = sample / 32768;
  }
}

type BlockDecoder = (out: Float32Array, block: Buffer, channel: number, channels: number) => void;

const BLOCKS: Record<AdpcmCodec['name'], BlockDecoder> = {
  ima(out, block, channel, channels) {
    const first = block.readInt16LE(channel * 4);
    out[0] = first / 32768;
    const byteAt = (pair: number) => block[((1 + (pair >> 2)) * channels + channel) * 4 + (pair & 3)] ?? 0;
    imaRun(out.subarray(1), first, block.readUInt8(channel * 4 + 2), byteAt);
  },
  ima4(out, block, channel) {
    const header = block.readInt16BE(channel * 34);
    imaRun(out, header & ~127, header & 127, (pair) => block[channel * 34 + 2 + pair] ?? 0);
  },
  'ms-adpcm'(out, block, channel, channels) {
    const predictor = block.readUInt8(channel);
    const [weight1, weight2] = [MS_WEIGHTS_1[predictor] ?? 0, MS_WEIGHTS_2[predictor] ?? 0];
    let delta = block.readInt16LE(channels + channel * 2);
    let last = block.readInt16LE(channels * 3 + channel * 2);
    let beforeLast = block.readInt16LE(channels * 5 + channel * 2);
    out[0] = beforeLast / 32768;
    out[1] = last / 32768;
    for (let i = 2, nibble = channel; i < out.length; i++, nibble += channels) {
      const code = ((block[channels * 7 + (nibble >> 1)] ?? 0) >> (nibble & 1 ? 0 : 4)) & 15;
      const predicted = Math.trunc((last * weight1 + beforeLast * weight2) / 256);
      beforeLast = last;
      last = clamp16(predicted + (code & 8 ? code - 16 : code) * delta);
      delta = Math.max(16, Math.min(1 << 21, ((MS_ADAPTATION[code] ?? 0) * delta) >> 8));
      out[i] = last / 32768;
    }
  },
};

export function adpcmDecoder(codec: AdpcmCodec): Decoder {
  const { name, channels, sampleRate, blockBytes } = codec;
  const { frames } = unitOf(codec);
  return {
    decode(packets) {
      const data = Buffer.concat(packets);
      const whole = Math.floor(data.length / blockBytes);
      // WAV encoders may end on a short block.
      const rest = name === 'ima4' ? 0 : unitOf({ ...codec, blockBytes: data.length % blockBytes }).frames;
      const length = whole * frames + (rest >= 2 ? rest : 0);
      const channelData = Array.from({ length: channels }, (_, channel) => {
        const out = new Float32Array(length);
        for (let at = 0, offset = 0; at < length; at += frames, offset += blockBytes) {
          const block = data.subarray(offset, offset + blockBytes);
          BLOCKS[name](out.subarray(at, at + frames), block, channel, channels);
        }
        return out;
      });
      return { channelData, sampleRate };
    },
  };
}
