import { isUncompressed, unitOf } from '../codecs/codec.ts';
import { damaged, unreadable } from '../errors.ts';
import { pieces, slice, type Source, text } from '../source.ts';
import { boxes, children, find, read } from './mp4Boxes.ts';
import { mp4Codec } from './mp4Codec.ts';
import { fragmentExtents, tableExtents } from './mp4Samples.ts';
import { format, type Track } from './track.ts';

const handlerOf = (track: Source) => read(track, 'mdia/hdlr')?.toString('latin1', 8, 12);

/** Timescale and duration of a movie or media header. */
function readClock(header: Buffer = Buffer.alloc(0)) {
  const wide = header.readUInt8() === 1;
  const timescale = header.readUInt32BE(wide ? 20 : 12);
  const ticks = wide ? Number(header.readBigInt64BE(24)) : header.readUInt32BE(16);
  return { timescale, seconds: ticks > 0 && ticks !== 0xffffffff ? ticks / timescale : undefined };
}

/** The part of the media that the edit list presents, when it is a single part. */
function readEdit(list: Buffer | undefined, movieTimescale: number, timescale: number): Track['window'] {
  if (!list) return undefined;
  const width = list.readUInt8() === 1 ? 8 : 4;
  const field = (at: number) => (width === 8 ? Number(list.readBigInt64BE(at)) : list.readInt32BE(at));
  const edits = [];
  for (let at = 8; at + 2 * width + 4 <= list.length && edits.length < 2; at += 2 * width + 4) {
    const seconds = field(at) > 0 ? field(at) / movieTimescale : Infinity;
    if (field(at + width) >= 0) edits.push({ start: field(at + width) / timescale, seconds });
  }
  return edits.length === 1 ? edits[0] : undefined;
}

function formatOf(brand: string, hasVideo: boolean) {
  if (brand.startsWith('3g')) return format('3gp', 'audio/3gpp');
  if (brand === 'qt  ') return format('mov', 'video/quicktime');
  return hasVideo ? format('mp4', 'video/mp4') : format('m4a', 'audio/mp4');
}

export function openMp4(source: Source): Track {
  let movie: Source | undefined;
  let [lastType, end] = ['', 0];
  for (const box of boxes(source)) {
    if (box.type === 'moov' && !box.cut) movie ??= box.body;
    [lastType, end] = [box.type, box.end];
  }
  if (!movie) throw damaged('its index (the moov box) is missing, as when a recording is not finished');
  const tracks = [...children(movie, 'trak')];
  const audio = tracks.find((track) => handlerOf(track) === 'soun');
  const table = find(audio, 'mdia/minf/stbl');
  const description = find(table, 'stsd');
  if (!table || !description) throw unreadable('the file has no audio track');

  const { timescale, seconds } = readClock(read(audio, 'mdia/mdhd'));
  const codec = mp4Codec(description, timescale);
  const unit = isUncompressed(codec) ? unitOf(codec) : undefined;
  const header = read(audio, 'tkhd') ?? Buffer.alloc(0);
  const trackId = header.readUInt32BE(header[0] === 1 ? 20 : 12);
  const defaults = [...children(find(movie, 'mvex'), 'trex')]
    .map((box) => box.bytes(0, 24))
    .find((box) => box.readUInt32BE(4) === trackId);
  const edit = readEdit(read(audio, 'edts/elst'), readClock(read(movie, 'mvhd')).timescale, timescale);
  // The Opus decoder drops its own priming, and a fragmented file's edit list knows only the first fragment.
  const window = edit && {
    start: codec.name === 'opus' || codec.name === 'mpeg' ? 0 : edit.start,
    seconds: defaults ? Infinity : edit.seconds,
  };
  const hasVideo = tracks.some((track) => handlerOf(track) === 'vide');
  const track: Track = {
    format: formatOf(text(source, 4, 4) === 'ftyp' ? text(source, 8, 4) : 'qt  ', hasVideo),
    codec,
    seconds: seconds && Math.min(seconds, window?.seconds ?? Infinity),
    window,
    truncated: Boolean(defaults) && (lastType === 'moof' || (lastType === 'mdat' && end !== source.size)),
    playable: false,
    *packets() {
      const lists = [tableExtents(table, unit)];
      if (defaults) lists.push(fragmentExtents(source, trackId, defaults.readUInt32BE(16)));
      for (const list of lists) {
        for (const [offset, size] of list) {
          const whole = offset + size <= source.size;
          if (unit) yield* pieces(slice(source, offset, offset + size), unit.bytes);
          else if (whole) yield source.bytes(offset, size);
          if (whole) continue;
          track.truncated = true;
          return;
        }
      }
    },
  };
  track.playable = codec.name === 'aac' && !defaults && track.format.ext === 'm4a';
  return track;
}
