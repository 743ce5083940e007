import { isUtf8 } from 'node:buffer';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { checkLimit, MAX_LINES } from './limits.ts';
import { PlanError, quoted, type PlanContext } from './plan.ts';

const NAME_THE_ENCODING = 'name its encoding with --encoding, such as utf-16le, shift_jis or windows-1251';

export function checkEncoding(name: string): void {
  // The library ignores a name that it does not know, and answers with the default.
  if (
    getEncoding(Buffer.alloc(0), { userEncoding: name, defaultEncoding: 'replacement' }) === 'replacement'
  ) {
    throw new PlanError(`${quoted(name)} is not an encoding. Use a name such as utf-16le or shift_jis.`);
  }
}

/** Decodes a manifest, and turns every line ending into \n. A byte order mark overrules --encoding. */
export function decodeText(bytes: Buffer, { encoding, notes }: PlanContext): string {
  const options = { userEncoding: encoding ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252') };
  const decoded = decodeBuffer(bytes, options);
  const used = getEncoding(bytes, options);

  const hasBadBytes = decoded.includes('\uFFFD') && !isUtf8(bytes);
  if (hasBadBytes || /^\s*.{0,4096}\0/.test(decoded)) {
    throw new PlanError(`The manifest is not a text file in ${used}. If it is text, ${NAME_THE_ENCODING}.`);
  }
  if (used === 'windows-1252' && !encoding) {
    notes.add(`The manifest is not UTF-8, so it was read as Windows-1252. If not, ${NAME_THE_ENCODING}.`);
  }

  const text = decoded
    .replace(/\r\r\n|\r\n?/g, '\n')
    // Files that were joined have a byte order mark each, and DOS tools end a file with Ctrl-Z.
    .replace(/^\uFEFF+/gm, '')
    // eslint-disable-next-line no-control-regex
    .replace(/\x1a\n?$/, '');
  if (!text.trim()) throw new PlanError('The manifest is empty.');
  checkLimit(text.split('\n', MAX_LINES + 2).length - 1, MAX_LINES, 'lines in the manifest');
  // The fences of text pasted from Markdown become blank lines, which keeps the line numbers true.
  return /^\s*```/.test(text) ? text.replace(/^```\w* *$/gm, '') : text;
}
