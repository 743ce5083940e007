import { unsupported } from '../errors.ts';
import type { Decoder, PcmCodec } from './codec.ts';

/** The sample that each byte stands for in µ-law and A-law (ITU-T G.711). */
const ULAW = Float32Array.from({ length: 256 }, (_, code) => {
  const bits = ~code;
  const magnitude = ((((bits & 15) << 3) + 132) << ((bits >> 4) & 7)) - 132;
  return (bits & 128 ? -magnitude : magnitude) / 32768;
});
const ALAW = Float32Array.from({ length: 256 }, (_, code) => {
  const bits = code ^ 0x55;
  const segment = (bits >> 4) & 7;
  const magnitude = segment ? (((bits & 15) << 4) + 264) << (segment - 1) : ((bits & 15) << 4) + 8;
  return (bits & 128 ? magnitude : -magnitude) / 32768;
});

type Fill = (out: Float32Array, view: DataView, at: number, step: number, little: boolean) => void;

// Each encoding has its own loop, because a shared loop that calls a function per sample is several times slower.
const FILLS: Record<string, Fill> = {
  uint1(out, view, at, step) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = (view.getUint8(at) - 128) / 128;
  },
  int1(out, view, at, step) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = view.getInt8(at) / 128;
  },
  ulaw1(out, view, at, step) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = ULAW[view.getUint8(at)] ?? 0;
  },
  alaw1(out, view, at, step) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = ALAW[view.getUint8(at)] ?? 0;
  },
  int2(out, view, at, step, little) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = view.getInt16(at, little) / 32768;
  },
  int3(out, view, at, step, little) {
    const [high, low] = little ? [1, 0] : [0, 2];
    for (let i = 0; i < out.length; i++, at += step) {
      out[i] = ((view.getInt16(at + high, little) << 8) | view.getUint8(at + low)) / 8388608;
    }
  },
  int4(out, view, at, step, little) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = view.getInt32(at, little) / 2147483648;
  },
  float4(out, view, at, step, little) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = view.getFloat32(at, little);
  },
  float8(out, view, at, step, little) {
    for (let i = 0; i < out.length; i++, at += step) out[i] = view.getFloat64(at, little);
  },
};

export function pcmDecoder({ encoding, bytes, bigEndian, channels, sampleRate }: PcmCodec): Decoder {
  const fill = FILLS[encoding + bytes];
  if (!fill) throw unsupported(`${bytes * 8}-bit ${encoding} PCM`);
  const step = bytes * channels;
  return {
    decode(packets) {
      const data = Buffer.concat(packets);
      const view = new DataView(data.buffer, data.byteOffset, data.length);
      const channelData = Array.from({ length: channels }, (_, channel) => {
        const out = new Float32Array(Math.floor(data.length / step));
        fill(out, view, channel * bytes, step, !bigEndian);
        return out;
      });
      return { channelData, sampleRate };
    },
  };
}
