// WAV, AIFF and CAF files are lists of chunks, each with a four-letter id and a size.
import { containerSignatures } from '#contract/audioFiles';
import { unreadable } from '../errors.ts';
import { isPadding, slice, type Source, text } from '../source.ts';
import { skipId3 } from './id3.ts';

/** Less than this after the stated end is taken for a few stray bytes. */
const MIN_UNSTATED_SECONDS = 0.1;
const TAGS = /^(LIST|id3 |ID3 |iXML|APETAGEX|LYRICSBE)/;

export const isChunkId = (id: string) => /^[\w(][\w ()]{3}$/.test(id);

export function startsAnotherFile(source: Source, offset: number): boolean {
  const start = text(source, offset, 12);
  return Object.values(containerSignatures).some((signature) => signature.test(start));
}

/**
 * Looks at what follows the stated end of the audio: more chunks, tags, padding or another file. Anything else is
 * more audio, from a recorder that stopped before it had brought its header up to date. `chunkEnd` reads the
 * header of the chunk at an offset.
 */
export function findEnds(
  source: Source,
  statedEnd: number,
  bytesPerSecond: number,
  chunkEnd: (offset: number) => number,
): { audioEnd: number; fileEnd: number } {
  // A chunk of odd size is followed by a pad byte, which some writers forget.
  const skipPad = (offset: number) => (text(source, offset, 1) === '\0' ? offset + 1 : offset);
  const isWholeChunk = (offset: number) =>
    offset + 12 <= source.size && isChunkId(text(source, offset, 4)) && chunkEnd(offset) <= source.size;
  const minBytes = MIN_UNSTATED_SECONDS * bytesPerSecond;
  const afterAudio = skipPad(statedEnd);
  let offset = afterAudio;
  while (!startsAnotherFile(source, offset) && isWholeChunk(offset)) {
    const isAudio =
      ['data', 'SSND'].includes(text(source, offset, 4)) && chunkEnd(offset) - offset > minBytes;
    if (isAudio) throw unreadable('more audio follows in a second data chunk; save the file again');
    offset = skipPad(chunkEnd(offset));
  }

  const rest = slice(source, offset);
  const isTag = skipId3(source, offset) > offset || TAGS.test(text(rest, 0, 8));
  const isExplained = offset > afterAudio || isTag || startsAnotherFile(source, offset);
  if (isExplained || rest.size < minBytes || isPadding(rest)) {
    return { audioEnd: statedEnd, fileEnd: offset };
  }
  return { audioEnd: source.size, fileEnd: source.size };
}
