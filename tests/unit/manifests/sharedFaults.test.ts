import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { looksLikeList } from '../../../server/manifests/plan.ts';
import { refuseRepeats } from '../../../server/manifests/planImport.ts';
import { shared } from '../../support/shared.ts';
import { planOf } from './fixture.ts';

const hasFaults = existsSync(shared('faults'));
if (!hasFaults) console.warn('Skipping the tests on misread manifests: there is no ../shared/faults.');

/** Each row as `file: category`, or as its line and error. */
async function rowsOf(folder: string) {
  const name = readdirSync(shared('faults', folder)).find((file) => file.startsWith('manifest.'));
  const { rows } = await planOf(shared('faults', folder), {
    manifest: name && shared('faults', folder, name),
  });
  return refuseRepeats(rows, new Set());
}

const differs = (line: number) => expect.stringMatching(`^line ${line}: .*line 2`);
const inFolder = (folder: string, files: string[]) => files.map((file) => `${file}: ${folder}`);

test.runIf(hasFaults).each([
  ['repeated-file-rows', ['kitchen.wav: Kettle', differs(3), differs(4), 'yard.wav: Dog']],
  ['audiofolder-metadata-ignored', ['train/1.wav: dog', 'train/2.wav: rain']],
  ['label-column-ignored', ['audio/p1.wav: park', 'audio/m1.wav: metro']],
  ['several-labels-one-category', ['1.wav: a list', '2.wav: Dog']],
  ['file-column-name', ['11.wav: Footsteps', '12.wav: Rain']],
  ['file-not-where-written', ['audio/fold1/7-1.wav: horn', 'audio/fold2/8-1.wav: drill']],
  ['name-with-leading-space', [' night birds.wav: birds']],
  ['tsv-lone-quote', inFolder('tsv-lone-quote', ['1.wav', '2.wav', '3.wav'])],
  ['readable-but-skipped', inFolder('readable-but-skipped', ['bell.mka', 'bell.mov', 'bell.mp2'])],
])('%s', async (folder, expected) => {
  const results = (await rowsOf(folder)).map((row) => {
    if ('error' in row) return `line ${row.line}: ${row.error}`;
    return `${row.file}: ${looksLikeList(row.fields.category) ? 'a list' : row.fields.category}`;
  });
  expect(results).toEqual(expected);
});

test.runIf(hasFaults)('the lone quote is kept as text', async () => {
  expect((await rowsOf('tsv-lone-quote'))[1]).toMatchObject({
    fields: { submission_metadata: { sentence: '"Shut the gate, she said.', up_votes: '2' } },
  });
});
