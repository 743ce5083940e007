import { resolve } from 'node:path';
import { Command } from 'commander';
import { Refusal } from '../errors.ts';
import { scoreFieldNames } from '../manifests/columns.ts';
import type { PlanOptions } from '../manifests/plan.ts';
import { columnOption } from './columnOption.ts';
import { dataOption, withData } from './connect.ts';
import { plain, reportProblems, withProgress } from './terminal.ts';

type Options = Pick<PlanOptions, 'column' | 'sheet' | 'encoding'> & { model: string; data?: string };

async function store(file: string, { data, ...options }: Options) {
  const { model, saved, failed, errors, notes } = await withProgress(
    'Storing',
    (progress) =>
      withData({ data }, (run) => run('importScores', { ...options, path: resolve(file) }, progress)),
    'Stopped. Run the command again to store the rest.',
  );
  for (const note of notes) console.error(plain(note));
  reportProblems(errors.map(({ line, error }) => `line ${line}: ${error}`));
  if (failed > errors.length) console.error(`... and ${failed - errors.length} more.`);
  console.log(plain(`${model}: ${saved} saved, ${failed} failed.`));
}

async function remove(options: Options) {
  const { model, removed } = await withData(options, (run) => run('removeScores', { model: options.model }));
  console.log(plain(`${model}: ${removed} removed.`));
}

export const scoresCommand = new Command('scores')
  .description("store the scores of your own model; a second run replaces that model's score of a recording")
  .argument('[FILE]', 'CSV, TSV, JSON or xlsx, with id or external_id, confidence, and optionally category')
  .requiredOption('--model <NAME>', 'the name under which the console shows these scores')
  .addOption(columnOption(scoreFieldNames, 'confidence=p'))
  .option('--sheet <NAME>', 'the sheet to read, if several in a workbook hold scores')
  .option('--encoding <NAME>', "the file's encoding (default: UTF-8, or else Windows-1252)")
  .option('--remove', "remove all of this model's scores, and read no file")
  .addOption(dataOption())
  .action(async (file: string | undefined, options: Options & { remove?: boolean }) => {
    if (!file === !options.remove) throw Refusal.invalid('Give either a FILE of scores or --remove.');
    await (file ? store(file, options) : remove(options));
  });
