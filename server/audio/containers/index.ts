import { containerSignatures } from '#contract/audioFiles';
import { AudioError, damaged, isServerFault, unreadable } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { openAiff } from './aiff.ts';
import { openAmr } from './amr.ts';
import { openCaf } from './caf.ts';
import { openFlac } from './flac.ts';
import { openFrames } from './frames.ts';
import { skipId3 } from './id3.ts';
import { openMatroska } from './matroska.ts';
import { openMp4 } from './mp4.ts';
import { openOgg } from './ogg.ts';
import type { Track } from './track.ts';
import { openWav } from './wav.ts';

const MAX_LEADING_JUNK = 128 * 1024;
const MAX_JOINED_FILES = 2000;

const CONTAINERS: [RegExp, (source: Source, maxSeconds: number) => Track | Promise<Track>][] = [
  [containerSignatures.wav, openWav],
  [containerSignatures.flac, openFlac],
  [containerSignatures.ogg, openOgg],
  [containerSignatures.mp4, openMp4],
  [containerSignatures.matroska, openMatroska],
  [containerSignatures.aiff, openAiff],
  [containerSignatures.caf, openCaf],
  [containerSignatures.amr, openAmr],
];

/** Files that get uploaded by mistake. They are recognised so that the refusal can say what the file is. */
const NOT_AUDIO: [RegExp, string][] = [
  [/^(\xef\xbb\xbf)?\s*<[!?a-z]/i, 'a web page or XML'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftyp)/s, 'an image'],
  [/^%PDF/, 'a PDF document'],
  [/^PK[^ -~]{2}/, 'a ZIP archive'],
  [/^RIFF.{4}AVI /s, 'an AVI video'],
  [/^0&\xb2u/, 'Windows Media'],
  [/^[\t\r\n -~]+$/, 'text'],
];

function lookUp<Value>(table: [RegExp, Value][], source: Source): Value | undefined {
  const start = text(source, 0, 64);
  return table.find(([signature]) => signature.test(start))?.[1];
}

async function openFirst(source: Source, maxSeconds: number): Promise<Track> {
  if (source.size === 0) throw damaged('it ends before the audio starts');
  const openContainer = lookUp(CONTAINERS, source);
  if (openContainer) return openContainer(source, maxSeconds);
  const kind = lookUp(NOT_AUDIO, source);
  if (kind) throw unreadable(`the file is ${kind}, not audio that Earshot reads`);
  const track = await openFrames(source, maxSeconds, MAX_LEADING_JUNK);
  if (!track) throw unreadable('the file is not audio in a format that Earshot reads');
  return track;
}

const hasNoContainer = ({ format }: Track) => ['mp3', 'mp2', 'aac'].includes(format.ext);

/** Opens the file that was joined on after `previous`, if `rest` holds one. */
async function openNext(rest: Source, previous: Track, maxSeconds: number): Promise<Track | undefined> {
  try {
    // MP3 and AAC can go on after a damaged stretch of any length.
    const maxJunk = hasNoContainer(previous) ? Infinity : 1;
    return await (lookUp(CONTAINERS, rest)?.(rest, maxSeconds) ?? openFrames(rest, maxSeconds, maxJunk));
  } catch (error) {
    const isTooLarge = error instanceof AudioError && error.kind === 'too_large';
    if (isTooLarge || isServerFault(error as Error)) throw error;
    // More audio follows but cannot be read, so the recording is incomplete.
    previous.truncated = true;
    return undefined;
  }
}

/** Opens a file by its content. Files that were joined end to end, as in chained Ogg, give a track each. */
export async function openTracks(file: Source, maxSeconds: number): Promise<[Track, ...Track[]]> {
  if (file.size === 0) throw unreadable('the file is empty');
  let offset = skipId3(file, 0);
  let track = await openFirst(slice(file, offset), maxSeconds);
  // Browsers expect an ID3 tag only in front of MP3.
  if (offset > 0 && !hasNoContainer(track)) track.playable = false;
  const tracks: [Track, ...Track[]] = [track];
  while (tracks.length <= MAX_JOINED_FILES) {
    offset = skipId3(file, offset + track.end);
    const next = await openNext(slice(file, offset), track, maxSeconds);
    if (!next) return tracks;
    tracks.push(next);
    track = next;
  }
  throw unreadable(`the file is more than ${MAX_JOINED_FILES} files joined together`);
}
