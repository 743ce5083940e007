import { damaged, unreadable } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { openAiff } from './aiff.ts';
import { openAmr } from './amr.ts';
import { openCaf } from './caf.ts';
import { openFlac } from './flac.ts';
import { openAdts, openMpeg } from './frames.ts';
import { skipId3 } from './id3.ts';
import { openMatroska } from './matroska.ts';
import { openMp4 } from './mp4.ts';
import { openOgg } from './ogg.ts';
import type { Track } from './track.ts';
import { openWav } from './wav.ts';

const CONTAINERS: [RegExp, (source: Source) => Track][] = [
  [/^(RIFF|RIFX|RF64|BW64).{4}WAVE/s, openWav],
  [/^fLaC/, openFlac],
  [/^OggS/, openOgg],
  [/^.{4}(ftyp|moov|mdat|wide)/s, openMp4],
  [/^.E\xdf\xa3/s, openMatroska],
  [/^FORM.{4}AIF[FC]/s, openAiff],
  [/^caff/, openCaf],
  [/^#!AMR(-WB)?\n/, openAmr],
];

/** What gets uploaded by mistake, recognised so that the refusal can say what it was. */
const MISTAKES: [RegExp, string][] = [
  [/^(\xef\xbb\xbf)?\s*<[!?a-z]/i, 'a web page or XML'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s, 'an image'],
  [/^%PDF/, 'a PDF document'],
  [/^PK[^ -~]{2}/, 'a ZIP archive'],
  [/^RIFF.{4}AVI /s, 'an AVI video'],
  [/^0&\xb2u/, 'Windows Media'],
  [/^[\t\r\n -~]+$/, 'text'],
];

/** Opens a file by its content. */
export function openTrack(file: Source): Track {
  if (file.size === 0) throw unreadable('the file is empty');
  const source = slice(file, skipId3(file, 0));
  if (source.size === 0) throw damaged('it ends before the audio starts');
  const head = text(source, 0, 64);
  const open = CONTAINERS.find(([magic]) => magic.test(head))?.[1];
  if (open) {
    const track = open(source);
    // Browsers expect an ID3 tag only in front of MP3.
    if (source.size < file.size) track.playable = false;
    return track;
  }
  const mistake = MISTAKES.find(([magic]) => magic.test(head))?.[1];
  if (mistake) throw unreadable(`the file is ${mistake}, not audio that Earshot reads`);
  const track = openMpeg(source) ?? openAdts(source);
  if (!track) throw unreadable('the file is not audio in a format that Earshot reads');
  return track;
}
