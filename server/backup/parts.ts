import { createGunzip } from 'node:zlib';

/** Rows are dumped and loaded about this many bytes at a time. Loading takes many times their size in memory. */
const PART_BYTES = 2 ** 20;

/** Gathers rows into parts of at most PART_BYTES. A row that is larger than that is a part by itself. */
export async function* inParts(batches: AsyncIterable<string[]>) {
  let [part, size]: [string[], number] = [[], 0];
  for await (const batch of batches)
    for (const row of batch) {
      const bytes = Buffer.byteLength(row);
      if (part.length && size + bytes > PART_BYTES) {
        yield part;
        [part, size] = [[], 0];
      }
      part.push(row);
      size += bytes;
    }
  if (part.length) yield part;
}

const [QUOTE, BACKSLASH] = [0x22, 0x5c];

/**
 * Streams the rows of a part, which is a gzipped JSON array of strings. Older backups have parts of 1,000 rows of any
 * size, which may be too large to parse whole.
 */
export async function* readPart(gzipped: Buffer) {
  let unfinished: Buffer[] = [];
  let [inString, escaped] = [false, false];
  for await (const chunk of createGunzip({ chunkSize: 2 ** 16 }).end(gzipped) as AsyncIterable<Buffer>) {
    const rows: string[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      if (escaped) escaped = false;
      else if (chunk[at] === BACKSLASH) escaped = true;
      else if (chunk[at] === QUOTE) {
        inString = !inString;
        if (inString) start = at;
        else {
          const literal = Buffer.concat([...unfinished, chunk.subarray(start, at + 1)]);
          rows.push(JSON.parse(literal.toString()) as string);
          unfinished = [];
        }
      }
    }
    if (inString) unfinished.push(chunk.subarray(start));
    yield rows;
  }
}
