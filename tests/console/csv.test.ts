// @vitest-environment node
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '../../src/components/csv.ts';
import { readAll } from '../../src/components/exportCsv.ts';

/** A strict RFC 4180 reader. */
function parse(csv) {
  const field = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/y;
  const lines = [[]];
  for (field.lastIndex = 1; field.lastIndex < csv.length;) {
    const [, quoted, bare, end] = field.exec(csv);
    lines.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') lines.push([]);
  }
  return lines.slice(0, -1);
}

const text = fc.string({ unit: fc.constantFrom(...'=+-@＝＋－＠\t\r\n ",;aé🔔'), maxLength: 6 });

test('any text comes back whole, and none as a formula', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ a: text, b: text }), { minLength: 1 }), (rows) => {
      const cells = parse(toCsv(rows)).slice(1).flat();
      expect(cells.map((cell) => cell.replace(/^'/, ''))).toEqual(rows.flatMap(({ a, b }) => [a, b]));
      for (const cell of cells) expect([...'=+-@＝＋－＠']).not.toContain(cell.trimStart()[0]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('has a byte-order mark, keeps negative numbers, and spreads nested records', () => {
  const rows = [
    { level: -3.5, by: null, flags: ['silent', 'clipped'], device: 'Phone' },
    { level: 0, by: { '=name': '-1' }, flags: [], device: { model: 'X' } },
  ];
  expect(toCsv(rows)).toBe(
    '\uFEFF"level","by.=name","flags","device"\r\n-3.5,,"silent; clipped","Phone"\r\n0,"\'-1",,"{""model"":""X""}"\r\n',
  );
});

test('free data with many keys stays in one column', () => {
  const rows = Array.from({ length: 21 }, (_, index) => ({ free: { [`key${index}`]: 1 } }));
  expect(parse(toCsv(rows)).slice(0, 2)).toEqual([['free'], ['{"key0":1}']]);
});

test('reads every row once, whatever the cap on a page and though a row arrives meanwhile', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 2500 }), fc.constantFrom(100, 1000), async (count, cap) => {
      const first = Array.from({ length: count }, (_, id) => ({ id }));
      const readPage = async ({ page, perPage }) => {
        const rows = page === 1 ? first : [{ id: 'new' }, ...first];
        return {
          data: rows.slice((page - 1) * perPage).slice(0, Math.min(perPage, cap)),
          total: rows.length,
        };
      };
      expect(await readAll(readPage, () => {}, new AbortController().signal)).toEqual(first);
    }),
    {
      seed: 7,
      numRuns: 30,
      examples: [
        [0, 100],
        [2000, 1000],
      ],
    },
  );
});
