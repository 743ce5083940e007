// Earshot reads Ogg itself. Mediabunny finds no track in Ogg FLAC, reads only the first of chained streams, and
// loses the audio of a page that was cut. The codec-parser package drops every frame of 32-bit FLAC.
import type { PacketCodec } from '../codecs/codec.ts';
import { flacCodec } from '../codecs/flacHeaders.ts';
import { opusCodec, vorbisCodec } from '../codecs/xiph.ts';
import { damaged, unreadable, unsupported } from '../errors.ts';
import { search, type Source, text } from '../source.ts';
import { format, type Track } from './track.ts';

const PAGE_SIGNATURE = Buffer.from('OggS\0');
const PAGE_HEADER_BYTES = 27;
const [CONTINUES_PACKET, STARTS_STREAM, ENDS_STREAM] = [1, 2, 4];
const AUDIO_SIGNATURES = /^(.vorbis|OpusHead|.FLAC|Speex)/s;

function readPage(source: Source, start: number) {
  const header = source.bytes(start, PAGE_HEADER_BYTES + 255);
  const headerBytes = PAGE_HEADER_BYTES + header.readUInt8(26);
  const segmentSizes = header.subarray(PAGE_HEADER_BYTES, headerBytes);
  return {
    start,
    bodyStart: start + headerBytes,
    end: segmentSizes.reduce((sum, size) => sum + size, start + headerBytes),
    segmentSizes,
    flags: header.readUInt8(5),
    /** The number of samples up to the end of this page. */
    granule: Number(header.readBigInt64LE(6)),
    stream: header.readUInt32LE(14),
  };
}

/** The pages of the first audio stream. They stop where a chained stream starts. */
function* audioPages(source: Source) {
  let audioStream: number | undefined;
  let allStreamsStarted = false;
  for (let offset = 0; offset + PAGE_HEADER_BYTES <= source.size;) {
    const page = readPage(source, offset);
    if (!(page.flags & STARTS_STREAM)) allStreamsStarted = audioStream !== undefined;
    else if (allStreamsStarted) return;
    else if (AUDIO_SIGNATURES.test(text(source, page.bodyStart, 8))) audioStream ??= page.stream;
    if (page.stream === audioStream) yield page;
    offset = search(source, PAGE_SIGNATURE, page.end);
  }
}

/** A packet ends with the first segment under 255 bytes. A cut page still gives the packets before the cut. */
function* allPackets(source: Source): Generator<Buffer> {
  let segments: Buffer[] = [];
  for (const page of audioPages(source)) {
    if (!(page.flags & CONTINUES_PACKET)) segments = [];
    let offset = page.bodyStart;
    for (const size of page.segmentSizes) {
      if (offset + size > source.size) return;
      segments.push(source.bytes(offset, size));
      offset += size;
      if (size < 255) yield Buffer.concat(segments.splice(0));
    }
  }
}

/** The codec, and the number of packets that come before the audio. FLAC's decoder skips further ones itself. */
function readHeaders(source: Source): { codec: PacketCodec; headerPackets: number } {
  const [first = Buffer.alloc(0), second, third] = allPackets(source);
  const signature = first.toString('latin1', 0, 8);
  if (signature.includes('Speex')) throw unsupported('Speex');
  if (signature.includes('FLAC')) return { codec: flacCodec(first.subarray(17)), headerPackets: 1 };
  if (signature === 'OpusHead' && second) return { codec: opusCodec(first), headerPackets: 2 };
  if (signature.includes('vorbis') && third) return { codec: vorbisCodec(first, third), headerPackets: 3 };
  throw damaged('it ends before the audio starts');
}

/** Pages of video may follow the last page of audio, and then perhaps a chained stream. */
function endOf(source: Source, audioEnd: number): number {
  const nextStream = search(source, Buffer.of(...PAGE_SIGNATURE, STARTS_STREAM), audioEnd);
  return nextStream < source.size || text(source, audioEnd, 4) === 'OggS' ? nextStream : audioEnd;
}

export function openOgg(source: Source): Track {
  let [audioBytes, firstGranule, lastGranule] = [0, 0, 0];
  let lastPage;
  for (lastPage of audioPages(source)) {
    firstGranule ||= Math.max(0, lastPage.granule);
    lastGranule = Math.max(lastGranule, lastPage.granule);
    audioBytes += lastPage.end - lastPage.start;
  }
  if (!lastPage) throw unreadable('the Ogg file holds no audio stream');
  const { codec, headerPackets } = readHeaders(source);
  const preSkip = codec.name === 'opus' ? (codec.headers[0]?.readUInt16LE(10) ?? 0) : 0;
  const truncated = lastPage.end > source.size || !(lastPage.flags & ENDS_STREAM);
  const statedSeconds = (lastGranule - preSkip) / codec.sampleRate;
  return {
    format: format(codec.name === 'opus' ? 'opus' : 'ogg', 'audio/ogg'),
    codec,
    *packets() {
      let count = 0;
      for (const packet of allPackets(source)) if (++count > headerPackets) yield packet;
    },
    end: endOf(source, lastPage.end),
    // A capture of a live stream does not count from zero, so only the difference is certain.
    seconds: (lastGranule - firstGranule) / codec.sampleRate,
    trim: statedSeconds > 0 && !truncated ? { start: 0, seconds: statedSeconds } : undefined,
    truncated,
    playable: statedSeconds > 0 && codec.name !== 'flac' && audioBytes === source.size,
  };
}
