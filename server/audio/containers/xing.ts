// An MP3 file may start with a frame that holds no audio, but a Xing, Info or VBRI header about the whole file.
import type { Extent } from '../source.ts';

const MAX_SEEK_ERROR_SECONDS = 0.2;
const [HAS_FRAME_COUNT, HAS_BYTE_COUNT, HAS_SEEK_TABLE] = [1, 2, 4];

interface XingHeader {
  frame: Buffer;
  frameCount?: number;
  /** Where each hundredth of the playing time starts, in 256ths of the file. */
  seekTable?: Buffer;
}

/** Looks in the bytes before the first frame of audio. */
export function findXingHeader(leading: Buffer): XingHeader | undefined {
  const match = /(\xff[^\xff]{12,37})(Xing|Info|VBRI).{14}/s.exec(leading.toString('latin1'));
  if (!match) return undefined;
  const [, beforeTag = '', tag] = match;
  const frame = leading.subarray(match.index);
  const fields = frame.subarray(beforeTag.length + 4);
  if (tag === 'VBRI') return { frame, frameCount: fields.readUInt32BE(10) };
  const flags = fields.readUInt32BE();
  const tableOffset = 4 + (flags & HAS_FRAME_COUNT ? 4 : 0) + (flags & HAS_BYTE_COUNT ? 4 : 0);
  // "Info" marks a constant bit rate, for which browsers ignore the table.
  const usesTable = tag === 'Xing' && flags & HAS_SEEK_TABLE;
  return {
    frame,
    frameCount: (flags & HAS_FRAME_COUNT && fields.readUInt32BE(4)) || undefined,
    seekTable: usesTable ? fields.subarray(tableOffset, tableOffset + 100) : undefined,
  };
}

const isConstantRate = (frames: Extent[]) =>
  frames.every(({ size }) => Math.abs(size - (frames[0]?.size ?? 0)) <= 1);

/** Without a true count of frames, a browser estimates the length from the first frame's bit rate. */
export const showsTrueLength = (frames: Extent[], statedCount?: number) =>
  statedCount ? Math.abs(frames.length + 1 - statedCount) <= 2 : isConstantRate(frames);

/**
 * A browser seeks by the table, or in proportion without one, and assumes that it landed on the time it wanted.
 * With a variable bit rate it can be seconds off. This tries every hundredth of the playing time.
 */
export function seeksAccurately(frames: Extent[], seconds: number, seekTable?: Buffer): boolean {
  if (!seekTable && isConstantRate(frames)) return true;
  const size = frames.at(-1)?.start ?? 0;
  for (let percent = 0, frame = 0; percent < 100; percent++) {
    const target = size * (seekTable ? (seekTable[percent] ?? 0) / 256 : percent / 100);
    while ((frames[frame]?.start ?? Infinity) < target) frame++;
    if (Math.abs(frame / frames.length - percent / 100) * seconds > MAX_SEEK_ERROR_SECONDS) return false;
  }
  return true;
}
