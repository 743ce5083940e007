import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { adviceFor } from './advice.ts';
import { readCsv } from './csv.ts';
import { looksLikeJson, readJsonRows } from './jsonRows.ts';
import { checkLimit, LIMITS, quoted, refusal, type ManifestRow, type PlanContext } from './plan.ts';

/** Knows the signatures of xlsx and ods, which are ZIP files, and of the older xls. */
export const isWorkbook = (bytes: Buffer) => ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));

/** Reads the rows of a manifest, from its path or its bytes. Its content decides the format, not its name. */
export async function readManifest(manifest: string | Buffer, context: PlanContext): Promise<ManifestRow[]> {
  const bytes = typeof manifest === 'string' ? await readBytes(manifest) : manifest;
  if (bytes.toString('hex', 0, 2) === '1f8b') throw refusal('The manifest is compressed. Unpack it first.');
  // The reader of workbooks is slow to load.
  if (isWorkbook(bytes)) return (await import('./workbook.ts')).readWorkbook(bytes, context);
  if (context.sheet) context.notes.add('The manifest is not a workbook, so --sheet was not used.');
  const text = cleanText(decode(bytes, context));
  if (!text.trim()) throw refusal('The manifest is empty.');
  checkLimit(text.split('\n', LIMITS.lines + 2).length - 1, 'lines');
  return looksLikeJson(text) ? readJsonRows(text) : readCsv(text, context);
}

async function readBytes(path: string): Promise<Buffer> {
  // Reading one byte past the limit, instead of asking for the size, also works for a pipe.
  const stream = createReadStream(path, { end: LIMITS.MB * 2 ** 20 });
  const bytes = await buffer(stream).catch(({ code }: { code: string }) => {
    if (code === 'ENOENT') throw refusal(`There is no manifest ${path}.`);
    throw refusal(`Cannot read the manifest ${path} (${code === 'EISDIR' ? 'it is a folder' : code}).`);
  });
  checkLimit(bytes.length / 2 ** 20, 'MB');
  return bytes;
}

/** A byte order mark overrules --encoding. */
function decode(bytes: Buffer, context: PlanContext): string {
  const { encoding, notes } = context;
  const { chooseEncoding } = adviceFor(context);
  const userEncoding = encoding ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // The library ignores a name that it does not know, and answers with the default.
  if (getEncoding(Buffer.alloc(0), { userEncoding, defaultEncoding: 'replacement' }) === 'replacement')
    throw refusal(`Earshot knows no encoding ${quoted(userEncoding)}. Try utf-8, latin1 or shift_jis.`);
  const text = decodeBuffer(bytes, { userEncoding });
  const used = getEncoding(bytes, { userEncoding });

  const hasBadBytes = text.includes('\uFFFD') && !isUtf8(bytes);
  if (hasBadBytes || /^\s*.{0,4096}\0/.test(text))
    throw refusal(`The manifest is not a text file in ${used}. If it is text, ${chooseEncoding}.`);
  if (used === 'windows-1252' && !encoding)
    notes.add(`The manifest is not UTF-8, so it was read as Windows-1252. If not, ${chooseEncoding}.`);
  return text;
}

function cleanText(decoded: string): string {
  const text = decoded
    .replace(/\r\r\n|\r\n?/g, '\n')
    // Files that were joined have a byte order mark each, and DOS tools end a file with Ctrl-Z.
    .replace(/^\uFEFF+/gm, '')
    // eslint-disable-next-line no-control-regex
    .replace(/\x1a\n?$/, '');
  // The fences of text pasted from Markdown become blank lines, which keeps the line numbers true.
  return /^\s*```/.test(text) ? text.replace(/^```\w* *$/gm, '') : text;
}
