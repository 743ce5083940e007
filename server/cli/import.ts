import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { Refusal } from '../errors.ts';
import { parseTimeZone } from '../http/timeZone.ts';
import { fieldNames } from '../manifests/columns.ts';
import type { Folder } from '../manifests/folder.ts';
import type { PlannedRow, PlanOptions, UsableRow } from '../manifests/plan.ts';
import { columnOption } from './columnOption.ts';
import { dataOption, withData } from './connect.ts';
import type { Run } from './control/operations.ts';
import { importDelivery } from './importDelivery.ts';
import { importRows } from './importRows.ts';
import { paymentNote } from './paymentNote.ts';
import { plain } from './terminal.ts';
import { withFilesOnDisk } from './unpackRow.ts';

type Options = PlanOptions & {
  delivery?: string;
  createCategories?: boolean;
  dryRun?: boolean;
  data?: string;
};

async function importEachRow(run: Run, folder: Folder, rows: PlannedRow[], options: Options) {
  const { delivery, company = '', dryRun = false } = options;
  const receive = (row: UsableRow, fields: object) =>
    withFilesOnDisk(folder, row, (files) =>
      delivery === undefined
        ? run('importFile', { ...files, fields, dryRun })
        : run('checkDeliveredFile', { ...files, fields, company }),
    );
  const { added, present, failed } = await importRows(receive, rows, options);
  const left = rows.length - added - present - failed;
  console.log(
    dryRun
      ? `Dry run: ${added} would be imported, ${present} already here, ${failed} would fail.`
      : `${added} imported, ${present} already here, ${failed} failed.`,
  );
  if (left) console.error(`Stopped with ${left} to go. Run the same command again to continue.`);
  process.exitCode = failed || left ? 1 : 0;
}

async function importPath(path: string, options: Options) {
  const { delivery: name, company = '', zipEncoding, createCategories } = options;
  const isDelivery = name !== undefined;
  if (isDelivery && !company.trim())
    throw Refusal.invalid('A delivery is from one company. Add --company NAME.');
  // These load late, so that the other commands start at once.
  const { withFolder } = await import('../manifests/openFolder.ts');
  const { planCommand, refuseRepeats } = await import('../manifests/planImport.ts');
  const context = { ...options, isDelivery, notes: new Set<string>() };

  await withFolder(path, context, async (folder) => {
    const plan = await planCommand(folder, context)
      .then((planned) => ({ ...planned, rows: refuseRepeats(planned.rows, context.notes) }))
      // What was assumed, such as the encoding, may be the cause of a refusal, so it is printed then too.
      .finally(() => context.notes.forEach((note) => console.error(plain(note))));
    if (!plan.rows.length) throw Refusal.invalid('There is nothing to import.');
    async function send(run: Run) {
      const note = company.trim() && (await paymentNote(run, company, isDelivery));
      if (note) console.error(plain(note));
      if (isDelivery) {
        const command = { path: resolve(path), zipEncoding, name, company, plan, createCategories };
        if (!options.dryRun) return importDelivery(run, command);
        await run('checkDeliveryName', command);
      }
      return importEachRow(run, folder, plan.rows, options);
    }
    await withData(options, send, { mayCreate: true });
  });
}

export const importCommand = new Command('import')
  .description('import the recordings in a folder or a ZIP; a second run adds only what is missing')
  .argument('<DIR>', 'a folder or a ZIP')
  .option('--manifest <FILE>', 'CSV, TSV, JSON or xlsx; without one, each folder names its category')
  .option('--no-manifest', 'do not take the table in a ZIP or a delivery for its manifest')
  .option('--delivery <NAME>', 'make it a delivery from --company, with a page and a statement')
  .option('--create-categories', 'add the categories that do not exist yet')
  .option('--dry-run', 'check every row and print what it would become; store nothing')
  .option('--company <NAME>', 'the company of every recording that names none')
  .option('--contributor <NAME>', 'the contributor of every recording that names none')
  .addOption(columnOption(fieldNames, 'file=clip'))
  .option('--sheet <NAME>', 'the sheet to read, if several in a workbook list files')
  .option('--encoding <NAME>', "the manifest's encoding (default: UTF-8, or else Windows-1252)")
  .option(
    '--zip-encoding <NAME>',
    "that of a ZIP's file names, if it states none (default: UTF-8, or else CP850)",
  )
  .addOption(new Option('--date-order <ORDER>', 'how to read 03/04/2026').choices(['dmy', 'mdy', 'ymd']))
  .option('--time-zone <ZONE>', 'the IANA zone of times without an offset (default: UTC)', parseTimeZone)
  .addOption(dataOption())
  .action(importPath);
