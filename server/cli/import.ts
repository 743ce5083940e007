import { Command, Option } from 'commander';
import { Refusal } from '../errors.ts';
import { dataOption, withData } from './connect.ts';
import { importRows } from './importRows.ts';
import { plain, stopSignal } from './terminal.ts';

interface Options {
  manifest?: string;
  createCategories?: boolean;
  dryRun?: boolean;
  dateOrder?: 'dmy' | 'mdy';
  timeZone?: string;
  data?: string;
}

export const importCommand = new Command('import')
  .description('import the recordings in a folder; a second run adds only what is missing')
  .argument('<DIR>')
  .option('--manifest <FILE>', 'CSV, TSV or JSON Lines; without one, each folder names its category')
  .option('--create-categories', 'add the categories that do not exist yet')
  .option('--dry-run', 'check every row and print what it would become; store nothing')
  .addOption(new Option('--date-order <ORDER>', 'how to read 03/04/2026').choices(['dmy', 'mdy']))
  .option('--time-zone <ZONE>', 'the IANA zone of times written without an offset (default: UTC)')
  .addOption(dataOption())
  .action(async (dir: string, options: Options) => {
    const { planImport, PlanError } = await import('../manifests/index.ts');
    const { rows, notes } = await planImport(dir, options).catch((error: unknown) => {
      throw error instanceof PlanError ? new Refusal('invalid', error.message) : error;
    });
    for (const note of notes) console.error(plain(note));
    if (!rows.length) throw new Refusal('invalid', 'There is nothing to import.');

    const { added, present, failed } = await withData(
      options,
      (run) => importRows(run, dir, rows, options, stopSignal()),
      { mayCreate: true },
    );
    const left = rows.length - added - present - failed;
    console.log(
      options.dryRun
        ? `Dry run: ${added} would be imported, ${present} already here, ${failed} would fail.`
        : `${added} imported, ${present} already here, ${failed} failed.`,
    );
    if (left) console.error(`Stopped with ${left} to go. Run the same command again to continue.`);
    process.exitCode = failed || left ? 1 : 0;
  });
