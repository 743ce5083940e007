import { Command, Option } from 'commander';
import { Refusal } from '../errors.ts';
import { parseTimeZone } from '../http/timeZone.ts';
import { fieldNames } from '../manifests/columns.ts';
import type { PlanOptions } from '../manifests/plan.ts';
import { columnOption } from './columnOption.ts';
import { dataOption, withData } from './connect.ts';
import type { Run } from './control/operations.ts';
import { importRows } from './importRows.ts';
import { plain } from './terminal.ts';

type Options = PlanOptions & { createCategories?: boolean; dryRun?: boolean; data?: string };

export const importCommand = new Command('import')
  .description('import the recordings in a folder; a second run adds only what is missing')
  .argument('<DIR>')
  .option('--manifest <FILE>', 'CSV, TSV, JSON or xlsx; without one, each folder names its category')
  .option('--create-categories', 'add the categories that do not exist yet')
  .option('--dry-run', 'check every row and print what it would become; store nothing')
  .option('--company <NAME>', 'the company of every recording that names none')
  .option('--contributor <NAME>', 'the contributor of every recording that names none')
  .addOption(columnOption(fieldNames, 'file=clip'))
  .option('--sheet <NAME>', 'the sheet to read, if several in a workbook list files')
  .option('--encoding <NAME>', "the manifest's encoding (default: UTF-8, or else Windows-1252)")
  .addOption(new Option('--date-order <ORDER>', 'how to read 03/04/2026').choices(['dmy', 'mdy', 'ymd']))
  .option('--time-zone <ZONE>', 'the IANA zone of times without an offset (default: UTC)', parseTimeZone)
  .addOption(dataOption())
  .action(async (dir: string, options: Options) => {
    // This loads late, so that the other commands start at once.
    const { planImport, refuseRepeats } = await import('../manifests/planImport.ts');
    const notes = new Set<string>();
    const rows = await planImport(dir, { ...options, notes })
      .then((planned) => refuseRepeats(planned, notes))
      // What was assumed, such as the encoding, may be the cause of a refusal, so it is printed then too.
      .finally(() => notes.forEach((note) => console.error(plain(note))));
    if (!rows.length) throw Refusal.invalid('There is nothing to import.');

    const send = (run: Run) => importRows(run, rows, options);
    const { added, present, failed } = await withData(options, send, { mayCreate: true });
    const left = rows.length - added - present - failed;
    console.log(
      options.dryRun
        ? `Dry run: ${added} would be imported, ${present} already here, ${failed} would fail.`
        : `${added} imported, ${present} already here, ${failed} failed.`,
    );
    if (left) console.error(`Stopped with ${left} to go. Run the same command again to continue.`);
    process.exitCode = failed || left ? 1 : 0;
  });
