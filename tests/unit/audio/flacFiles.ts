// A small FLAC encoder, for the depths and the kinds of frame that ffmpeg does not write.
import { BufferTarget, EncodedAudioPacketSource, EncodedPacket, Output } from 'mediabunny';

const RATE = 8000;
const BLOCK = 1000;
const DEPTH_CODES = { 8: 1, 12: 2, 16: 4, 20: 5, 24: 6, 32: 7 };

const bits = (value, width) => BigInt.asUintN(width, BigInt(value)).toString(2).padStart(width, '0');

const toBytes = (text) => Buffer.from(text.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));

function withCrc(bytes, polynomial, width) {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << (width - 8);
    for (let i = 0; i < 8; i++) crc = crc >> (width - 1) ? (crc << 1) ^ polynomial : crc << 1;
  }
  return Buffer.concat([bytes, toBytes(bits(crc, width))]);
}

function riceCoded(errors, depth) {
  const parameter = Math.min(30, Math.max(1, depth - 4));
  const codes = errors.map((error) => {
    const folded = error < 0 ? -2 * error - 1 : 2 * error;
    return `${'0'.repeat(Math.floor(folded / 2 ** parameter))}1${bits(folded, parameter)}`;
  });
  return `01${bits(0, 4)}${bits(parameter, 5)}${codes.join('')}`;
}

const SUBFRAMES = [
  function verbatim(samples, depth) {
    return `00000010${samples.map((sample) => bits(sample, depth)).join('')}`;
  },
  function fixedWithPlainErrors(samples, depth) {
    const width = Math.min(31, depth + 1);
    const errors = samples.slice(1).map((sample, i) => bits(sample - samples[i], width));
    return `00010010${bits(samples[0], depth)}00${bits(0, 4)}1111${bits(width, 5)}${errors.join('')}`;
  },
  function linearPrediction(samples, depth) {
    const predict = (i) => Math.floor((15000 * samples[i + 1] - 8000 * samples[i]) / 2 ** 13);
    const errors = samples.slice(2).map((sample, i) => sample - predict(i));
    const predictor = bits(14, 4) + bits(13, 5) + bits(15000, 15) + bits(-8000, 15);
    return `01000010${bits(samples[0], depth)}${bits(samples[1], depth)}${predictor}${riceCoded(errors, depth)}`;
  },
];

function frame(index, left, right, depth) {
  const encode = SUBFRAMES[index % 3];
  const side = left.map((sample, i) => sample - right[i]);
  const mid = left.map((sample, i) => Math.floor((sample + right[i]) / 2));
  const [channelCode, body] = [
    [1, encode(left, depth) + encode(right, depth)],
    [8, encode(left, depth) + encode(side, depth + 1)],
    [9, encode(side, depth + 1) + encode(right, depth)],
    [10, encode(mid, depth) + encode(side, depth + 1)],
  ][index % 4];
  const layout = bits(channelCode, 4) + bits(DEPTH_CODES[depth] ?? 0, 3);
  const header = toBytes(`${bits(0xfff870, 24)}${layout}0${bits(index, 8)}${bits(BLOCK - 1, 16)}`);
  return withCrc(Buffer.concat([withCrc(header, 0x107, 8), toBytes(body)]), 0x18005, 16);
}

/** A second and a half of two tones, with every stereo mode and every kind of subframe above. */
export function encodeFlac(depth) {
  const length = 12 * BLOCK;
  const tone = (step) =>
    Array.from({ length }, (_, i) => Math.round(0.8 * 2 ** (depth - 1) * Math.sin(i * step)) + 0);
  const channels = [tone(0.11), tone(0.07)];
  const frames = Array.from({ length: 12 }, (_, index) => {
    const [left, right] = channels.map((samples) => samples.slice(index * BLOCK, (index + 1) * BLOCK));
    return frame(index, left, right, depth);
  });
  const sizes = bits(BLOCK, 16) + bits(BLOCK, 16) + bits(0, 48);
  const streamInfo =
    sizes + bits(RATE, 20) + bits(1, 3) + bits(depth - 1, 5) + bits(length, 36) + bits(0, 128);
  const header = Buffer.concat([Buffer.from('fLaC'), toBytes(bits(0x80000022, 32) + streamInfo)]);
  return { channels, header, frames };
}

/** Puts one packet on each page. The pages' checksums are left at zero. */
export function inOgg({ header, frames }) {
  const packets = [Buffer.concat([Buffer.from('\x7fFLAC\x01\0\0\0', 'latin1'), header]), ...frames];
  const pages = packets.map((packet, index) => {
    const segmentSizes = [...Array(Math.floor(packet.length / 255)).fill(255), packet.length % 255];
    const page = Buffer.concat([
      Buffer.from('OggS'),
      Buffer.alloc(22),
      Buffer.of(segmentSizes.length, ...segmentSizes),
      packet,
    ]);
    page[5] = { 0: 2, [frames.length]: 4 }[index] ?? 0;
    page.writeUInt32LE(index * BLOCK, 6);
    page.writeUInt32LE(index, 18);
    return page;
  });
  return Buffer.concat(pages);
}

export async function inContainer({ header, frames }, format) {
  const output = new Output({ format, target: new BufferTarget() });
  const source = new EncodedAudioPacketSource('flac');
  output.addAudioTrack(source);
  await output.start();
  const decoderConfig = { codec: 'flac', sampleRate: RATE, numberOfChannels: 2, description: header };
  for (const [index, data] of frames.entries()) {
    await source.add(new EncodedPacket(data, 'key', (index * BLOCK) / RATE, BLOCK / RATE), { decoderConfig });
  }
  await output.finalize();
  return Buffer.from(output.target.buffer);
}
