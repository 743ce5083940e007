import { mean } from 'es-toolkit';
import type { ScoredWindow } from '../../../audio/index.ts';

/** How strongly the model heard each of its classes in a recording, from 0 to 1, in the order of the classes. */
export type Strengths = Float32Array;

/** What is kept of the model's work on a recording. It is all that scoring and learning need. */
export interface ClassScores {
  strengths: Strengths;
  hasSpeech: boolean;
}

/** These cover about five seconds, so a short sound counts as much in a long recording as in a short one. */
const STRONGEST_WINDOWS = 10;

/** A class's strength is its mean score in its strongest windows. Silent windows are left out, unless all are silent. */
export function strengthsOf(windows: ScoredWindow[], classes: string[]): Strengths {
  const silence = classes.indexOf('Silence');
  const audible = windows.filter(({ scores }) => (scores[silence] ?? 0) < 0.5);
  const counted = audible.length ? audible : windows;
  return Float32Array.from(classes, (_, index) => {
    const ascending = Float32Array.from(counted, ({ scores }) => scores[index] ?? 0).sort();
    return mean([...ascending.subarray(-STRONGEST_WINDOWS)]);
  });
}

const FULL_STRENGTH = 0xffff;

/**
 * The stored form is one byte that says whether there is speech, and then the index and the strength of each class that
 * was heard at all, as two little-endian 16-bit numbers. A clip takes about 400 bytes.
 */
export function packScores({ strengths, hasSpeech }: ClassScores): Uint8Array {
  const heard = [...strengths.entries()].filter(([, strength]) => strength > 0);
  const packed = Buffer.alloc(1 + 4 * heard.length, Number(hasSpeech));
  for (const [place, [index, strength]] of heard.entries()) {
    packed.writeUInt16LE(index, 1 + 4 * place);
    packed.writeUInt16LE(Math.round(strength * FULL_STRENGTH), 3 + 4 * place);
  }
  return packed;
}

export function unpackScores(stored: Uint8Array, classCount: number): ClassScores {
  const packed = Buffer.from(stored);
  const strengths = new Float32Array(classCount);
  for (let at = 1; at < packed.length; at += 4)
    strengths[packed.readUInt16LE(at)] = packed.readUInt16LE(at + 2) / FULL_STRENGTH;
  return { strengths, hasSpeech: packed[0] === 1 };
}
