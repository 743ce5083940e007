// MP3 and raw AAC (ADTS) have no container: they are frames, with tags and sometimes junk among them. Mediabunny
// finds the frames. It does not say where they lie, which is what shows a cut, junk or a second file.
import type { InputAudioTrack } from 'mediabunny';
import { checkLength } from '../limits.ts';
import { type Extent, search, slice, type Source } from '../source.ts';
import { skipId3 } from './id3.ts';
import { openInput, packetReader, packetsOf } from './mediabunny.ts';
import { format, type Track } from './track.ts';
import { findXingHeader, seeksAccurately, showsTrueLength } from './xing.ts';

/** Mediabunny looks this far for a first frame. */
const SEARCH_BYTES = 4096;
/** Something like a frame or two occurs by chance in any data. */
const MIN_FRAMES_AMONG_JUNK = 5;
const MAX_FRAME_BYTES = 8191;

const startsWithSync = (bytes: Buffer) => bytes.length >= 2 && bytes.readUInt16BE() >> 5 === 0x7ff;

/** The AAC configuration, which is the object type, rate and channels that every ADTS header repeats. */
function aacConfigOf(frame: Buffer): Buffer {
  const fields = frame.readUInt16BE(2);
  const [objectType, rateIndex, channels] = [(fields >> 14) + 1, (fields >> 10) & 15, (fields >> 6) & 7];
  return Buffer.of((objectType << 3) | (rateIndex >> 1), (rateIndex << 7) | (channels << 3));
}

/** Finds where each frame lies. It stops after `maxFrames`, or where another file or channel layout begins. */
async function locateFrames(source: Source, audio: InputAudioTrack, maxFrames: number, aacConfig?: Buffer) {
  const frames: Extent[] = [];
  let end = 0;
  let hasGaps = false;
  for await (const frame of packetsOf(audio)) {
    if (frames.length > maxFrames || (aacConfig && !aacConfigOf(frame).equals(aacConfig))) break;
    const isAdjacent = source.bytes(end, frame.length).equals(frame);
    if (!isAdjacent && end > 0) {
      // If what mediabunny skipped is a frame, it is another file's Xing header or audio at another rate.
      if (startsWithSync(source.bytes(skipId3(source, end), 2))) break;
      hasGaps = true;
    }
    const start = isAdjacent ? end : search(source, frame, Math.max(0, end - 1));
    frames.push({ start, size: frame.length });
    end = start + frame.length;
  }
  return { frames, end, hasGaps };
}

async function openStream(source: Source, maxSeconds: number): Promise<Track | undefined> {
  const input = await openInput(source, ['MP3', 'ADTS']);
  const audio = (await input.canRead()) && (await input.getPrimaryAudioTrack());
  const firstPacket = audio && (await (await packetReader(audio)).getFirstPacket());
  if (!audio || !firstPacket) return undefined;
  const first = Buffer.from(firstPacket.data);
  const aacConfig = (await input.getFormat()).name === 'ADTS' ? aacConfigOf(first) : undefined;
  const maxFrames = (maxSeconds + 1) / firstPacket.duration;
  const { frames, end, hasGaps } = await locateFrames(source, audio, maxFrames, aacConfig);

  const [leading, rest] = [source.bytes(0, frames[0]?.start ?? 0), slice(source, end)];
  const mayBeCutFrame = rest.size < MAX_FRAME_BYTES && rest.bytes(0, 2).equals(first.subarray(0, 2));
  const isCut = mayBeCutFrame && !(await openStream(rest, maxSeconds));
  const xing = findXingHeader(leading);
  const hasJunk = hasGaps || leading.length > (xing?.frame.length ?? 0);
  if (frames.length < MIN_FRAMES_AMONG_JUNK && (hasJunk || (rest.size > 0 && !isCut))) return undefined;

  const shape = { sampleRate: await audio.getSampleRate(), channels: await audio.getNumberOfChannels() };
  const seconds = frames.length * firstPacket.duration;
  checkLength(seconds, shape.sampleRate * shape.channels, maxSeconds);
  const isLayer3 = !aacConfig && (first.readUInt8(1) & 6) === 2;
  // The AAC decoder takes frames without their header, which is longer when it has a checksum.
  const adtsHeaderBytes = first.readUInt8(1) & 1 ? 7 : 9;
  const skipped = aacConfig ? adtsHeaderBytes : 0;
  return {
    format: aacConfig ? format('aac', 'audio/aac') : format(isLayer3 ? 'mp3' : 'mp2', 'audio/mpeg'),
    codec: aacConfig
      ? { name: 'aac', ...shape, headers: [aacConfig] }
      : { name: 'mpeg', ...shape, headers: [] },
    *packets() {
      // The MP3 decoder trims the encoder's priming and padding by what the Xing frame says.
      if (xing) yield xing.frame;
      for (const { start, size } of frames) yield source.bytes(start + skipped, size - skipped);
    },
    end: isCut ? source.size : end,
    seconds,
    // Some encoders count the Xing frame too.
    truncated: isCut || frames.length + 1 < (xing?.frameCount ?? 0),
    playable: isLayer3 && !hasJunk && showsTrueLength(frames, xing?.frameCount),
    needsIndex: !seeksAccurately(frames, seconds, xing?.seekTable),
  };
}

/** Opens the first MP3, MP2 or AAC stream that starts within about `maxJunk` bytes. */
export async function openFrames(source: Source, maxSeconds: number, maxJunk: number) {
  for (let offset = 0; offset < Math.min(source.size, maxJunk); offset += SEARCH_BYTES) {
    const track = await openStream(slice(source, offset), maxSeconds);
    if (track) return { ...track, end: offset + track.end, playable: track.playable && offset === 0 };
  }
  return undefined;
}
