// A FLAC decoder, following RFC 9639. The WebAssembly builds of libFLAC do not cover every depth from 4 to 32
// bits: @wasm-audio-decoders/flac gives infinities at 20 bits, and libflacjs is libFLAC 1.3, which stops at 24.
import { BitReader } from './bitReader.ts';
import type { Decoder, PacketCodec } from './codec.ts';
import { flacFrameHeader, hasValidChecksum } from './flacHeaders.ts';

/** The channel codes for stereo that is stored as one channel and the difference between the two. */
const [LEFT_SIDE, SIDE_RIGHT, MID_SIDE] = [8, 9, 10];
const FIXED_PREDICTORS = [[], [1], [2, -1], [3, -3, 1], [4, -6, 4, -1]];

/** Reads the prediction errors of all samples after the first `order`. They come in Rice-coded partitions. */
function readResidual(reader: BitReader, samples: Float64Array, order: number): void {
  const parameterBits = 4 + reader.unsigned(2);
  const partitions = 1 << reader.unsigned(4);
  for (let partition = 1, i = order; partition <= partitions; partition++) {
    const end = (samples.length * partition) / partitions;
    const parameter = reader.unsigned(parameterBits);
    // The highest parameter marks a partition of plain numbers.
    const plainBits = parameter === 2 ** parameterBits - 1 ? reader.unsigned(5) : undefined;
    if (plainBits !== undefined) while (i < end) samples[i++] = reader.signed(plainBits);
    while (i < end) {
      // The lowest bit is the sign.
      const folded = (reader.unary() << parameter) | reader.unsigned(parameter);
      samples[i++] = (folded >>> 1) ^ -(folded & 1);
    }
  }
}

/** Adds to each error what the samples before it predict. The sums need up to 53 bits, which a double holds. */
function addPrediction(samples: Float64Array, coefficients: Float64Array, shift: number): void {
  const scale = 2 ** -shift;
  for (let i = coefficients.length; i < samples.length; i++) {
    let sum = 0;
    for (let k = coefficients.length - 1; k >= 0; k--)
      sum += (coefficients[k] ?? 0) * (samples[i - 1 - k] ?? 0);
    samples[i] = (samples[i] ?? 0) + Math.floor(sum * scale);
  }
}

function multiply(samples: Float64Array, factor: number): void {
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * factor;
}

/** Reads one channel of a frame. Its type says whether it is constant (0), verbatim (1) or predicted. */
function readSubframe(reader: BitReader, length: number, depth: number): Float64Array {
  const type = reader.unsigned(7);
  // Low bits that are zero in every sample are not stored.
  const wastedBits = reader.unsigned(1) ? reader.unary() + 1 : 0;
  const readSample = () => reader.signed(depth - wastedBits);
  const samples = new Float64Array(length);
  if (type === 0) samples.fill(readSample());
  else if (type === 1) for (let i = 0; i < length; i++) samples[i] = readSample();
  else {
    const fixed = FIXED_PREDICTORS[type - 8];
    const order = fixed?.length ?? (type & 31) + 1;
    for (let i = 0; i < order; i++) samples[i] = readSample();
    const precision = fixed ? 0 : reader.unsigned(4) + 1;
    const shift = fixed ? 0 : reader.signed(5);
    const coefficients = fixed ?? Array.from({ length: order }, () => reader.signed(precision));
    readResidual(reader, samples, order);
    addPrediction(samples, Float64Array.from(coefficients), shift);
  }
  if (wastedBits) multiply(samples, 2 ** wastedBits);
  return samples;
}

/** Reads two channels of which one is the side (left minus right), and returns left and right. */
function readStereo(reader: BitReader, length: number, depth: number, channelCode: number): Float64Array[] {
  // The side channel needs one more bit.
  const first = readSubframe(reader, length, channelCode === SIDE_RIGHT ? depth + 1 : depth);
  const second = readSubframe(reader, length, channelCode === SIDE_RIGHT ? depth : depth + 1);
  for (let i = 0; i < length; i++) {
    const a = first[i] ?? 0;
    const b = second[i] ?? 0;
    if (channelCode === SIDE_RIGHT) first[i] = a + b;
    if (channelCode === MID_SIDE) first[i] = a + Math.ceil(b / 2);
    if (channelCode !== SIDE_RIGHT) second[i] = (first[i] ?? 0) - b;
  }
  return [first, second];
}

/** Each channel's samples, from -1 to 1. A damaged frame gives no channels. */
function decodeFrame(frame: Buffer, streamDepth: number): Float64Array[] {
  const header = flacFrameHeader(frame);
  if (!header || !hasValidChecksum(frame)) return [];
  const { samples: length, channelCode } = header;
  const depth = header.bits || streamDepth;
  const reader = new BitReader(frame, header.length);
  const channels =
    channelCode < LEFT_SIDE
      ? Array.from({ length: channelCode + 1 }, () => readSubframe(reader, length, depth))
      : readStereo(reader, length, depth, channelCode);
  for (const samples of channels) multiply(samples, 2 ** (1 - depth));
  return channels;
}

export function flacDecoder({ sampleRate, channels, bits = 16 }: PacketCodec): Decoder {
  return {
    decode(packets) {
      const frames = packets.map((packet) => decodeFrame(packet, bits));
      const length = frames.reduce((sum, [samples]) => sum + (samples?.length ?? 0), 0);
      const channelData = Array.from({ length: channels }, () => new Float32Array(length));
      let offset = 0;
      for (const frame of frames) {
        frame.forEach((samples, channel) => channelData[channel]?.set(samples, offset));
        offset += frame[0]?.length ?? 0;
      }
      return { sampleRate, channelData };
    },
  };
}
