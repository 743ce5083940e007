import type { Codec, Decoder } from './codecs/codec.ts';
import { createDecoder } from './codecs/index.ts';
import { opusPacketSeconds } from './codecs/xiph.ts';
import { flacFrameSamples } from './containers/flac.ts';
import type { Track } from './containers/track.ts';
import { checkLength, checkShape } from './limits.ts';
import { toChannels } from './mix.ts';
import { Resampler } from './resample.ts';
import type { Block } from './types.ts';

// A batch is small enough that even the most compressible packets decode to a few megabytes.
const BATCH_PACKETS = 32;
const BATCH_BYTES = 64 * 1024;
/** +60 dBFS. A float beyond it is not sound. */
const MAX_MAGNITUDE = 1000;

/** Refuses an overlong file without decoding it. Opus and FLAC pack hours of silence into kilobytes. */
function checkStatedLength(track: Track, maxSeconds: number): void {
  const { name, sampleRate, channels } = track.codec;
  checkLength(track.seconds ?? 0, sampleRate * channels, maxSeconds);
  if (name !== 'opus' && name !== 'flac') return;
  let seconds = -(track.window?.start ?? 0);
  for (const packet of track.packets()) {
    if (!Buffer.isBuffer(packet)) continue;
    seconds += name === 'opus' ? opusPacketSeconds(packet) : flacFrameSamples(packet) / sampleRate;
    checkLength(seconds, sampleRate * channels, maxSeconds);
  }
}

async function* decodePackets(track: Track): AsyncGenerator<Block> {
  let codec: Codec = track.codec;
  let decoder: Decoder | undefined;
  let batch: Buffer[] = [];
  let bytes = 0;
  const decodeBatch = async () => {
    checkShape(codec.sampleRate, codec.channels);
    decoder ??= await createDecoder(codec, batch);
    const packets = batch;
    [batch, bytes] = [[], 0];
    return decoder.decode(packets);
  };
  try {
    for (const item of track.packets()) {
      if (Buffer.isBuffer(item)) {
        if (item.length > 0) batch.push(item);
        bytes += item.length;
        if (batch.length >= BATCH_PACKETS || bytes >= BATCH_BYTES) yield await decodeBatch();
      } else {
        if (batch.length > 0) yield await decodeBatch();
        decoder?.free?.();
        [codec, decoder] = [item, undefined];
      }
    }
    if (batch.length > 0) yield await decodeBatch();
  } finally {
    decoder?.free?.();
  }
}

/** Gives every block the rate and channels of the first, for streams that were joined end to end. */
function createConformer(sampleRate: number, channels: number) {
  let inputRate = sampleRate;
  let resamplers: Resampler[] = [];
  return (block: Block): Float32Array[] => {
    if (block.sampleRate !== inputRate) {
      inputRate = block.sampleRate;
      resamplers = Array.from({ length: channels }, () => new Resampler(inputRate, sampleRate));
    }
    return toChannels(block.channelData, channels).map(
      (samples, i) => resamplers[i]?.push(samples) ?? samples,
    );
  };
}

/** Replaces NaN by silence and an infinity by full scale. Returns whether there was any. */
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

/** A track's audio in blocks of one rate and channel count, finite and never past the limit. */
export async function* decode(track: Track, maxSeconds: number): AsyncGenerator<Block> {
  checkShape(track.codec.sampleRate, track.codec.channels);
  checkStatedLength(track, maxSeconds);
  const { start, seconds } = track.window ?? { start: 0, seconds: Infinity };
  const { codec } = track;
  const isInteger = codec.name === 'pcm' ? codec.encoding !== 'float' : ['flac', 'alac'].includes(codec.name);
  let conform: ReturnType<typeof createConformer> | undefined;
  let [sampleRate, position] = [0, 0];
  for await (const block of decodePackets(track)) {
    if (!block.channelData[0]?.length) continue;
    checkShape(block.sampleRate, block.channelData.length);
    if (!isInteger && block.channelData.filter(repair).length > 0) track.playable = false;
    sampleRate ||= block.sampleRate;
    conform ??= createConformer(sampleRate, block.channelData.length);
    const channels = conform(block);
    const from = Math.max(0, Math.round(start * sampleRate) - position);
    const to = Math.max(0, Math.round((start + seconds) * sampleRate) - position);
    position += channels[0]?.length ?? 0;
    // What the window leaves out counts too, or an edit list could hide hours of decoding.
    checkLength(position / sampleRate - Math.min(start, 1), sampleRate * channels.length, maxSeconds);
    const channelData = channels.map((samples) => samples.subarray(from, to));
    if (channelData[0]?.length) yield { channelData, sampleRate };
  }
}
