import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import iconv from 'iconv-lite';
import { causeOf } from './folder.ts';
import { checkLimit, MAX_LINES, MAX_MANIFEST_MB } from './limits.ts';
import { PlanError } from './plan.ts';

const SAVE_AS = 'Save it as CSV (UTF-8).';

/** The manifest as text, whatever its encoding, with every line ending turned into \n. */
export async function readManifestText(path: string, notes: Set<string>): Promise<string> {
  const decoded = decode(await readBounded(path), notes)
    .replace(/\r\r\n|\r\n?/g, '\n')
    // Files joined end to end carry a byte order mark each; DOS tools end a file with Ctrl-Z.
    .replace(/^\uFEFF+/gm, '')
    // eslint-disable-next-line no-control-regex
    .replace(/\x1a\n?$/, '');
  // Pasted from Markdown. The fences become blank lines, which keeps the line numbers true.
  const text = /^\s*```/.test(decoded) ? decoded.replace(/^```\w* *$/gm, '') : decoded;
  if (!text.trim()) throw new PlanError('The manifest is empty.');
  if (text.slice(0, 4096).split('\n', 1)[0]?.includes('\0')) {
    throw new PlanError(`The manifest is not a text file. ${SAVE_AS}`);
  }
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  checkLimit(lines, MAX_LINES, 'lines in the manifest');
  return text;
}

// Counting what arrives, instead of asking for the size, also bounds a pipe.
async function readBounded(path: string): Promise<Buffer> {
  const limit = MAX_MANIFEST_MB * 1024 * 1024;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    const code = causeOf(error);
    if (code === 'ENOENT') throw new PlanError(`There is no manifest ${path}.`);
    throw new PlanError(`Cannot read the manifest ${path} (${code === 'EISDIR' ? 'it is a folder' : code}).`);
  }
  if (size > limit) throw new PlanError(`The manifest is larger than ${MAX_MANIFEST_MB} MB. Split it.`);
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer, notes: Set<string>): string {
  const start = bytes.toString('hex', 0, 4);
  if (start === '504b0304' || start === 'd0cf11e0') {
    throw new PlanError(`The manifest is a workbook (xlsx, xls, ods) or an archive. ${SAVE_AS}`);
  }
  if (start.startsWith('1f8b')) throw new PlanError('The manifest is compressed. Unpack it first.');
  if (start === 'fffe0000' || start === '0000feff') return iconv.decode(bytes, 'utf-32');
  if (/^(fffe|(?!00)..00(?!00)..00)/.test(start)) return iconv.decode(bytes, 'utf-16le');
  if (/^(feff|00(?!00)..00(?!00)..)/.test(start)) return iconv.decode(bytes, 'utf-16be');
  if (isUtf8(bytes)) return bytes.toString('utf8');

  // Line by line, so that one line pasted from elsewhere does not garble the accents of all the others.
  // Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses € and curly quotes.
  notes.add('The manifest is not valid UTF-8; the lines that are not were read as Windows-1252.');
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const raw = Buffer.from(line, 'latin1');
    return isUtf8(raw) ? raw.toString('utf8') : iconv.decode(raw, 'windows-1252');
  });
}
