import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../server/errors.ts';
import { clips } from './fixture.ts';

const runs = { seed: 20260314, numRuns: 300 };
const note = fc.string({ unit: fc.constantFrom(...'ab é€“,;|\t"\n') }).map((text) => `<${text}>`);

const encoders = {
  utf8: (text: string) => Buffer.from(text),
  'utf-16le': (text: string) => Buffer.from(text, 'utf16le'),
  'utf-16be': (text: string) => Buffer.from(text, 'utf16le').swap16(),
  'windows-1252': (text: string) =>
    Buffer.from(text.replaceAll('€', '\x80').replaceAll('“', '\x93'), 'latin1'),
};

test('a table reads the same in every separator, encoding and line ending', async () => {
  const { read } = clips();
  const property = fc.asyncProperty(
    fc.array(note, { minLength: 1 }),
    fc.constantFrom(',', ';', '\t', '|'),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom('utf8', 'utf-16le', 'utf-16be', 'windows-1252'),
    fc.boolean(),
    async (notes, separator, ending, encoding, addBOM) => {
      const quote = (text: string) =>
        /["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
      const table = [['file', 'note'], ...notes.map((text) => ['a.wav', text])];
      const text = table.map((cells) => cells.map(quote).join(separator)).join('\n');
      let line = 2;
      const expected = notes.map((written) => {
        const row = [line, 'a.wav', { category: 'clips', submission_metadata: { note: written } }];
        line += written.split('\n').length;
        return row;
      });
      const mark = addBOM && encoding !== 'windows-1252' ? '\uFEFF' : '';
      const bytes = encoders[encoding](mark + text.replaceAll('\n', ending));
      const needsFlag = encoding.startsWith('utf-16') && !mark;
      expect(await read(bytes, needsFlag ? { encoding } : {})).toEqual(expected);
    },
  );
  await fc.assert(property, runs);
});

test('JSON metadata survives as lines and as an indented array', async () => {
  const { plan } = clips();
  const property = fc.asyncProperty(fc.jsonValue({ maxDepth: 4 }), fc.boolean(), async (value, asArray) => {
    const row = { file: 'a.wav', submission_metadata: { value } };
    const text = asArray ? JSON.stringify([row, row], null, 2) : `${JSON.stringify(row)}\n`.repeat(2);
    const fields = { category: 'clips', submission_metadata: JSON.parse(JSON.stringify({ value })) };
    expect((await plan(text)).rows.map((it) => 'fields' in it && it.fields)).toEqual([fields, fields]);
  });
  await fc.assert(property, runs);
});

test('damage to one row leaves its neighbours as they were, or names the line of an unclosed quote', async () => {
  const { read } = clips();
  const junk = fc.string({ unit: fc.constantFrom(...'"",;{}\\ x\0') });
  const property = fc.asyncProperty(junk, fc.constantFrom('Dog', '"Dog"'), async (damage, category) => {
    const rows = await read(`file,category\na.wav,Dog\nb.wav,${damage}\nc.wav,${category}\n`).catch(String);
    if (typeof rows === 'string') return void expect(rows).toContain('A quote opens on line 3 ');
    expect(rows).toEqual([
      [2, 'a.wav', { category: 'Dog' }],
      [3, 'b.wav', expect.anything()],
      [4, 'c.wav', { category: 'Dog' }],
    ]);
  });
  await fc.assert(property, runs);
});

test('any damage gives rows or a refusal, never a crash', async () => {
  const { plan } = clips();
  const sample = fc.constantFrom(
    'file,submitted_at,ai_confidence,images\na.wav,2026-03-14T15:30+01:00,0.5,"[""b.wav""]"\n',
    '{"file":"a.wav","submitted_at":1773502200,"device_info":{"os":"x"}}\n',
    '[{"file":"a.wav","images":["b.wav"]},\n{"file":"b.wav"}]',
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(sample, edits, async (text, changes) => {
    const bytes = Buffer.from(text);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    await plan(bytes).catch((error) => expect(error).toBeInstanceOf(Refusal));
  });
  await fc.assert(property, runs);
});
