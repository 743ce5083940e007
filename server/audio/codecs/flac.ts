// A FLAC decoder, following RFC 9639. The WebAssembly builds of libFLAC do not cover every depth from 4 to 32
// bits: @wasm-audio-decoders/flac gives infinities at 20 bits, and libflacjs is libFLAC 1.3, from before 32-bit FLAC.
import { BitReader } from './bitReader.ts';
import type { Decoder, PacketCodec } from './codec.ts';
import { type FlacFrameHeader, flacFrameHeader, hasValidChecksum } from './flacHeaders.ts';

/** The channel codes for stereo that is stored as one channel and the difference between the two. */
const [LEFT_SIDE, SIDE_RIGHT, MID_SIDE] = [8, 9, 10];
const MAX_FRAME_SAMPLES = 65536;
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
    if (plainBits === undefined) while (i < end) samples[i++] = reader.rice(parameter);
    else while (i < end) samples[i++] = reader.signed(plainBits);
  }
}

/** Adds to each error what the samples before it predict. The sums need up to 53 bits, which a double holds. */
function addPrediction(samples: Float64Array, coefficients: Float64Array, shift: number): void {
  const scale = 2 ** -shift;
  const order = coefficients.length | 0;
  for (let i = order; i < samples.length; i++) {
    // Two sums let the processor work on both at once.
    let even = 0;
    let odd = order & 1 ? (coefficients[order - 1] ?? 0) * (samples[i - order] ?? 0) : 0;
    for (let k = (order & ~1) - 2; k >= 0; k -= 2) {
      odd += (coefficients[k + 1] ?? 0) * (samples[i - 2 - k] ?? 0);
      even += (coefficients[k] ?? 0) * (samples[i - 1 - k] ?? 0);
    }
    samples[i] = (samples[i] ?? 0) + Math.floor((even + odd) * scale);
  }
}

/** Reads one channel of a frame. Its type says whether it is constant (0), verbatim (1) or predicted. */
function readSubframe(reader: BitReader, samples: Float64Array, depth: number): void {
  const { length } = samples;
  const type = reader.unsigned(7);
  // Low bits that are zero in every sample are not stored.
  const wastedBits = reader.unsigned(1) ? reader.unary() + 1 : 0;
  const readSample = () => reader.signed(depth - wastedBits);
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
  if (wastedBits) for (let i = 0; i < length; i++) samples[i] = (samples[i] ?? 0) * 2 ** wastedBits;
}

/** Turns a stereo pair in which one channel is the side (left minus right) into left and right. */
function restoreStereo(first: Float64Array, second: Float64Array, channelCode: number): void {
  for (let i = 0; i < first.length; i++) {
    const a = first[i] ?? 0;
    const b = second[i] ?? 0;
    if (channelCode === SIDE_RIGHT) first[i] = a + b;
    if (channelCode === MID_SIDE) first[i] = a + Math.ceil(b / 2);
    if (channelCode !== SIDE_RIGHT) second[i] = (first[i] ?? 0) - b;
  }
}

function copyScaled(from: Float64Array, to: Float32Array, offset: number, scale: number): void {
  for (let i = 0; i < from.length; i++) to[offset + i] = (from[i] ?? 0) * scale;
}

export function flacDecoder({ sampleRate, channels, bits = 16 }: PacketCodec): Decoder {
  const workspace = Array.from({ length: channels }, () => new Float64Array(MAX_FRAME_SAMPLES));

  function decodeFrame(frame: Buffer, header: FlacFrameHeader, output: Float32Array[], offset: number): void {
    const { channelCode } = header;
    const depth = header.bits || bits;
    const reader = new BitReader(frame, header.length);
    // The side channel needs one more bit.
    const sideChannel = { [LEFT_SIDE]: 1, [SIDE_RIGHT]: 0, [MID_SIDE]: 1 }[channelCode];
    const count = sideChannel === undefined ? channelCode + 1 : 2;
    const subframes = workspace.slice(0, count).map((samples) => samples.subarray(0, header.samples));
    for (const [i, samples] of subframes.entries())
      readSubframe(reader, samples, i === sideChannel ? depth + 1 : depth);
    const [first, second] = subframes;
    if (first && second && sideChannel !== undefined) restoreStereo(first, second, channelCode);
    for (const [i, samples] of subframes.entries())
      if (output[i]) copyScaled(samples, output[i], offset, 2 ** (1 - depth));
  }

  return {
    decode(packets) {
      // Damaged frames are left out.
      const frames = packets.flatMap((frame) => {
        const header = flacFrameHeader(frame);
        return header && hasValidChecksum(frame) ? [{ frame, header }] : [];
      });
      const length = frames.reduce((sum, { header }) => sum + header.samples, 0);
      const channelData = workspace.map(() => new Float32Array(length));
      let offset = 0;
      for (const { frame, header } of frames) {
        decodeFrame(frame, header, channelData, offset);
        offset += header.samples;
      }
      return { sampleRate, channelData };
    },
  };
}
