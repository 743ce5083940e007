// Mediabunny reads the tracks and their packets. This file adds what it does not report: where the file ends,
// whether it was cut, whether it has an index, and ALAC's configuration.
import { damaged } from '../errors.ts';
import { isPadding, slice, type Source } from '../source.ts';
import { codecOf, firstAudioTrack, openInput, packetsOf } from './mediabunny.ts';
import { format, type Track } from './track.ts';

const ID = {
  fileHeader: 0x1a45dfa3,
  cluster: 0x1f43b675,
  cues: 0x1c53bb6b,
  codecId: 0x86,
  codecPrivate: 0x63a2,
};
/** The elements whose children are walked: the segment, the list of tracks, a track and a cluster. */
const PARENTS = [0x18538067, 0x1654ae6b, 0xae, ID.cluster];

/** An element starts with its id and its size. The leading zeros of each tell how many bytes it takes. */
function readElement(source: Source, offset: number) {
  const header = source.bytes(offset, 12);
  const idBytes = Math.clz32(header[0] ?? 0) - 23;
  const sizeBytes = Math.clz32(header[idBytes] ?? 0) - 23;
  if (idBytes > 4 || sizeBytes > 8 || idBytes + sizeBytes > header.length) return undefined;
  const marker = 1n << BigInt(7 * sizeBytes);
  const size = BigInt(`0x${header.toString('hex', idBytes, idBytes + sizeBytes)}`) - marker;
  // A live recording cannot know its sizes, and writes all ones.
  const knownSize = size === marker - 1n ? 0 : Number(size);
  return { id: header.readUIntBE(0, idBytes), start: offset + idBytes + sizeBytes, size: knownSize };
}

function readLayout(source: Source) {
  const layout = { end: source.size, truncated: false, hasAudio: false, hasCues: false };
  let alacConfig: Buffer | undefined;
  let isAlac = false;
  for (let offset = 0; offset < source.size;) {
    const element = readElement(source, offset);
    if (!element)
      return { ...layout, alacConfig, truncated: layout.truncated || !isPadding(slice(source, offset)) };
    const { id, start, size } = element;
    if (id === ID.fileHeader && offset > 0) return { ...layout, alacConfig, end: offset };
    if (id === ID.codecId) isAlac = source.bytes(start, size).includes('A_ALAC');
    if (id === ID.codecPrivate && isAlac) alacConfig ??= source.bytes(start, size);
    layout.hasAudio ||= id === ID.cluster;
    layout.hasCues ||= id === ID.cues;
    layout.truncated ||= start + size > source.size;
    offset = PARENTS.includes(id) ? start : start + size;
  }
  return { ...layout, alacConfig };
}

export async function openMatroska(source: Source): Promise<Track> {
  const { end, truncated, hasAudio, hasCues, alacConfig } = readLayout(source);
  if (truncated && !hasAudio) throw damaged('it ends before the audio starts');
  const input = await openInput(slice(source, 0, end), ['WEBM', 'MATROSKA']);
  const { audio, hasVideo } = await firstAudioTrack(input);
  const codec = await codecOf(audio, alacConfig ?? Buffer.alloc(0));
  const seconds = (await audio.getDurationFromMetadata()) ?? undefined;
  const isWebm = (await input.getFormat()).mimeType === 'video/webm';
  const kind = hasVideo ? 'video' : 'audio';
  const canSeek = hasCues && seconds !== undefined;
  return {
    format: isWebm ? format('webm', `${kind}/webm`) : format(hasVideo ? 'mkv' : 'mka', `${kind}/x-matroska`),
    codec,
    packets: () => packetsOf(audio),
    end,
    seconds,
    truncated,
    playable: isWebm && !hasVideo && canSeek && ['opus', 'vorbis'].includes(codec.name),
  };
}
