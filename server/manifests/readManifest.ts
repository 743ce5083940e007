import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { readCsv } from './csv.ts';
import { looksLikeJson, readJsonRows } from './jsonRows.ts';
import { MAX_MANIFEST_MB } from './limits.ts';
import { PlanError, type ManifestRow, type PlanContext } from './plan.ts';
import { decodeText } from './text.ts';

/** Reads the rows of a manifest. Its content decides the format, not its name. */
export async function readManifest(path: string, context: PlanContext): Promise<ManifestRow[]> {
  const bytes = await readBytes(path);
  const signature = bytes.toString('hex', 0, 4);
  if (signature.startsWith('1f8b')) throw new PlanError('The manifest is compressed. Unpack it first.');
  // The signatures of xlsx and ods, which are ZIP files, and of the older xls.
  if (signature === '504b0304' || signature === 'd0cf11e0') {
    const { readWorkbook } = await import('./workbook.ts');
    return readWorkbook(bytes, context);
  }
  const text = decodeText(bytes, context);
  return looksLikeJson(text) ? readJsonRows(text, context) : readCsv(text, context);
}

async function readBytes(path: string): Promise<Buffer> {
  const limit = MAX_MANIFEST_MB * 2 ** 20;
  // Reading one byte past the limit, instead of asking for the size, also works for a pipe.
  const bytes = await buffer(createReadStream(path, { end: limit })).catch(({ code }: { code: string }) => {
    if (code === 'ENOENT') throw new PlanError(`There is no manifest ${path}.`);
    throw new PlanError(`Cannot read the manifest ${path} (${code === 'EISDIR' ? 'it is a folder' : code}).`);
  });
  if (bytes.length > limit)
    throw new PlanError(`The manifest is larger than ${MAX_MANIFEST_MB} MB. Split it.`);
  return bytes;
}
