import type { Decoder } from './codecs/codec.ts';
import { flacFrameHeader } from './codecs/flacHeaders.ts';
import { createDecoder } from './codecs/index.ts';
import { opusPacketSeconds } from './codecs/xiph.ts';
import type { Track } from './containers/track.ts';
import { checkLength, checkShape } from './limits.ts';
import { toChannels } from './mix.ts';
import { Resampler } from './resample.ts';
import type { Block } from './types.ts';

// A batch is small enough that even the most compressible packets decode to a few megabytes.
const BATCH_PACKETS = 32;
const BATCH_BYTES = 64 * 1024;
/** This is +60 dBFS. A float beyond it is not sound. */
const MAX_MAGNITUDE = 1000;

/** Refuses a file that is too long without decoding it. */
export async function checkStatedLength(tracks: Track[], maxSeconds: number): Promise<void> {
  let statedSeconds = 0;
  let countedSeconds = 0;
  for (const track of tracks) {
    const { name, sampleRate, channels } = track.codec;
    checkShape(sampleRate, channels);
    statedSeconds += track.seconds ?? 0;
    checkLength(statedSeconds, sampleRate * channels, maxSeconds);
    // Opus and FLAC pack hours of silence into kilobytes, so their packets are counted as well.
    if (name !== 'opus' && name !== 'flac') continue;
    countedSeconds -= track.trim?.start ?? 0;
    for await (const packet of track.packets()) {
      if (name === 'opus') countedSeconds += opusPacketSeconds(packet);
      else countedSeconds += (flacFrameHeader(packet)?.samples ?? 0) / sampleRate;
      checkLength(countedSeconds, sampleRate * channels, maxSeconds);
    }
  }
}

async function* batchesOf(track: Track): AsyncGenerator<Buffer[]> {
  let batch: Buffer[] = [];
  let bytes = 0;
  for await (const packet of track.packets()) {
    if (packet.length > 0) batch.push(packet);
    bytes += packet.length;
    if (batch.length < BATCH_PACKETS && bytes < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Replaces NaN by silence and an infinity by full scale. Returns whether it replaced any sample. */
function repair(samples: Float32Array): boolean {
  let repaired = false;
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i] ?? 0;
    if (Math.abs(sample) <= MAX_MAGNITUDE) continue;
    samples[i] = Math.sign(sample) || 0;
    repaired = true;
  }
  return repaired;
}

async function* decodeTrack(track: Track): AsyncGenerator<Block> {
  const { codec } = track;
  const isInteger = codec.name === 'pcm' ? codec.encoding !== 'float' : ['flac', 'alac'].includes(codec.name);
  let decoder: Decoder | undefined;
  try {
    for await (const batch of batchesOf(track)) {
      decoder ??= await createDecoder(codec, batch);
      const block = await decoder.decode(batch);
      if (!block.channelData[0]?.length) continue;
      checkShape(block.sampleRate, block.channelData.length);
      // The browser must get the repaired samples too, so it gets a rendition.
      if (!isInteger && block.channelData.map(repair).includes(true)) track.playable = false;
      yield block;
    }
  } finally {
    decoder?.free?.();
  }
}

/** Returns a function that gives every block the rate and channel count of `first`. */
function createConverter(first: Block): (block: Block) => Block {
  const { sampleRate } = first;
  let inputRate = sampleRate;
  let resamplers: Resampler[] = [];
  return (block) => {
    if (block.sampleRate !== inputRate) {
      inputRate = block.sampleRate;
      resamplers = first.channelData.map(() => new Resampler(inputRate, sampleRate));
    }
    const channels = toChannels(block.channelData, first.channelData.length);
    return { sampleRate, channelData: channels.map((samples, i) => resamplers[i]?.push(samples) ?? samples) };
  };
}

/** The audio of the tracks, one after another and trimmed, in blocks of one rate and channel count. */
export async function* decode(tracks: Track[], maxSeconds: number): AsyncGenerator<Block> {
  let convert: ((block: Block) => Block) | undefined;
  let decodedSeconds = 0;
  for (const track of tracks) {
    const { start, seconds } = track.trim ?? { start: 0, seconds: Infinity };
    // Trimmed audio counts towards the limit, or a trim could hide hours of decoding. Only priming does not.
    decodedSeconds -= Math.min(start, 1);
    let position = 0;
    for await (const block of decodeTrack(track)) {
      convert ??= createConverter(block);
      const { channelData, sampleRate } = convert(block);
      const length = channelData[0]?.length ?? 0;
      const from = Math.max(0, Math.round(start * sampleRate) - position);
      const to = Math.min(length, Math.round((start + seconds) * sampleRate) - position);
      position += length;
      decodedSeconds += length / sampleRate;
      checkLength(decodedSeconds, sampleRate * channelData.length, maxSeconds);
      if (to > from)
        yield { sampleRate, channelData: channelData.map((samples) => samples.subarray(from, to)) };
    }
  }
}
