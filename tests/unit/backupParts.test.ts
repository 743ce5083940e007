import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inParts, readPart } from '../../server/backup/parts.ts';

test('the rows of a part come back the same, wherever an escape or a character is cut', async () => {
  const piece = fc.string({
    unit: fc.constantFrom('"', '\\', ',', ']', 'a', 'é', '🔔', '\n', '\0'),
    maxLength: 9,
  });
  const row = fc.tuple(piece, fc.nat(20_000)).map(([text, times]) => text.repeat(times));
  const property = fc.asyncProperty(fc.array(row), async (rows) => {
    const read = [];
    for await (const part of inParts(readPart(gzipSync(JSON.stringify(rows))))) read.push(...part);
    expect(read).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
