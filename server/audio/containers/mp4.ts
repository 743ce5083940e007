// Mediabunny reads the tracks and their packets. This file adds what it does not report: where the file ends,
// whether it was cut, the edit list's length and ALAC's configuration.
import { type FixedRateCodec, isFixedRate, unitOf } from '../codecs/codec.ts';
import { damaged } from '../errors.ts';
import { pieces, slice, type Source, text } from '../source.ts';
import { startsAnotherFile } from './chunks.ts';
import { skipId3 } from './id3.ts';
import { codecOf, firstAudioTrack, openInput, packetReader, packetsOf } from './mediabunny.ts';
import { boxes, readBox } from './mp4Boxes.ts';
import { format, type Track } from './track.ts';

function formatOf(source: Source, hasVideo: boolean) {
  const brand = text(source, 4, 4) === 'ftyp' ? text(source, 8, 4) : 'qt  ';
  if (brand.startsWith('3g')) return format('3gp', 'audio/3gpp');
  if (brand === 'qt  ') return format('mov', 'video/quicktime');
  return hasVideo ? format('mp4', 'video/mp4') : format('m4a', 'audio/mp4');
}

function readLayout(source: Source) {
  let movie: Source | undefined;
  let end = source.size;
  let endsInFragment = false;
  for (const box of boxes(source)) {
    // A file can start with these boxes, but here they belong to this one.
    const isOwnBox = ['moov', 'mdat', 'wide'].includes(box.type);
    if (
      movie &&
      !isOwnBox &&
      (startsAnotherFile(source, box.start) || skipId3(source, box.start) > box.start)
    ) {
      end = box.start;
      break;
    }
    if (box.type === 'moov' && box.end <= source.size) movie ??= box.body;
    endsInFragment = box.type === 'moof' || (box.type === 'mdat' && box.end !== source.size);
  }
  if (!movie) throw damaged('its index (the moov box) is missing, as when a recording is not finished');
  const tracks = [...boxes(movie)].filter((box) => box.type === 'trak').map((box) => box.body);
  const audioBox = tracks.find((track) => readBox(track, 'mdia/hdlr')?.includes('soun')) ?? movie;
  return { movie, audioBox, end, cutInFragment: endsInFragment && end === source.size };
}

/** The part of the audio that the edit list presents, when it is a single part. */
function readEdit(movie: Source, audioBox: Source, audioTimescale: number): Track['trim'] {
  const [list, movieHeader] = [readBox(audioBox, 'edts/elst'), readBox(movie, 'mvhd')];
  if (!list || !movieHeader) return undefined;
  // Version 1 of a box has 64-bit times.
  const movieTimescale = movieHeader.readUInt32BE(movieHeader[0] === 1 ? 20 : 12);
  const width = list[0] === 1 ? 8 : 4;
  const timeAt = (offset: number) =>
    width === 8 ? Number(list.readBigInt64BE(offset)) : list.readInt32BE(offset);
  const entrySize = 2 * width + 4;
  const edits = [];
  for (let offset = 8; offset + entrySize <= list.length && edits.length < 2; offset += entrySize) {
    const seconds = timeAt(offset) / movieTimescale;
    const start = timeAt(offset + width) / audioTimescale;
    // A negative start marks a pause.
    if (start >= 0) edits.push({ start, seconds: seconds > 0 ? seconds : Infinity });
  }
  return edits.length === 1 ? edits[0] : undefined;
}

/** Mediabunny gives each chunk of PCM as one packet, however long, and drops a chunk that was cut. */
function* readChunks(source: Source, audioBox: Source, codec: FixedRateCodec): Generator<Buffer> {
  const table = (type: string) => readBox(audioBox, `mdia/minf/stbl/${type}`) ?? Buffer.alloc(0);
  const [runs, offsets32, offsets64] = [table('stsc'), table('stco'), table('co64')];
  const unit = unitOf(codec);
  // QuickTime gives 1 for the size of a sample, and then counts audio frames.
  const statedSize = table('stsz').readUInt32BE(4);
  const sampleSize = statedSize > 1 ? statedSize : unit.bytes / unit.frames;
  const chunkCount = (offsets64.length ? offsets64 : offsets32).readUInt32BE(4);
  for (let chunk = 0, run = 0; chunk < chunkCount; chunk++) {
    // Each run names its first chunk, counting from 1, and the number of samples in each of its chunks.
    while (run + 1 < runs.readUInt32BE(4) && runs.readUInt32BE(20 + run * 12) <= chunk + 1) run++;
    const size = Math.floor(runs.readUInt32BE(12 + run * 12) * sampleSize);
    const start = offsets64.length
      ? Number(offsets64.readBigUInt64BE(8 + chunk * 8))
      : offsets32.readUInt32BE(8 + chunk * 4);
    yield* pieces(slice(source, start, start + size), unit.bytes);
  }
}

export async function openMp4(source: Source): Promise<Track> {
  const { movie, audioBox, end, cutInFragment } = readLayout(source);
  const { audio, hasVideo } = await firstAudioTrack(await openInput(slice(source, 0, end), ['MP4', 'QTFF']));
  const description = readBox(audioBox, 'mdia/minf/stbl/stsd') ?? Buffer.alloc(0);
  const configBox = Math.max(description.lastIndexOf('alac'), description.indexOf('esds'));
  const codec = await codecOf(audio, description.subarray(configBox + 8));
  const isFragmented = readBox(movie, 'mvex') !== undefined;
  const edit = readEdit(movie, audioBox, await audio.getTimeResolution());
  // The Opus decoder drops its own priming. A fragmented file's edit list covers only its first fragment.
  const trim = edit && {
    start: codec.name === 'opus' ? 0 : edit.start,
    seconds: isFragmented ? Infinity : edit.seconds,
  };
  const endTime = await audio.getDurationFromMetadata();
  const seconds = endTime === null ? undefined : endTime - (await audio.getFirstTimestamp());
  const lastPacket = async () => (await packetReader(audio)).getPacket(Infinity, { metadataOnly: true });
  const fileFormat = formatOf(source, hasVideo);
  return {
    format: fileFormat,
    codec,
    packets: () =>
      isFixedRate(codec) && !isFragmented ? readChunks(source, audioBox, codec) : packetsOf(audio),
    end,
    seconds: seconds && Math.min(seconds, trim?.seconds ?? Infinity),
    trim,
    truncated: isFragmented ? cutInFragment : !(await lastPacket()),
    playable: codec.name === 'aac' && !isFragmented && fileFormat.ext === 'm4a',
  };
}
