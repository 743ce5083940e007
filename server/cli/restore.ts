import { existsSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { readConfig } from '../config.ts';
import { Refusal } from '../errors.ts';
import { dataPaths, draftPath } from '../files/dataFolder.ts';
import { claimFolder, dataOption } from './connect.ts';
import { plain, reportProblems, withProgress } from './terminal.ts';

export const restoreCommand = new Command('restore')
  .description('load a backup into an empty folder or database, and freeze payouts until an admin confirms')
  .argument('<FILE>')
  .addOption(dataOption())
  .action(async (file: string, options: { data?: string }) => {
    const config = readConfig(options);
    if (!existsSync(file)) throw Refusal.notFound(`There is no file ${file}.`);
    const occupied = Refusal.conflict(`${config.data} already holds data. Restore into an empty folder.`);
    // The folder may hold what a failed restore left behind. `restore` itself checks that the database is empty.
    const { lock, database, files, temp } = dataPaths(config.data);
    const ourPaths = [lock, files, temp, ...(config.databaseUrl ? [] : [database, draftPath(database)])];
    const ours = ourPaths.map((path) => basename(path));
    const isForeign = (name: string) =>
      ![...ours, 'lost+found'].includes(name) && resolve(config.data, name) !== resolve(file);
    if (existsSync(config.data) && readdirSync(config.data).some(isForeign)) throw occupied;

    const { unlock, server } = await claimFolder(config);
    if (server) throw occupied;
    const { openAdapters } = await import('../runtime/openContext.ts');
    const { createLog } = await import('../runtime/log.ts');
    const { restore } = await import('../backup/restore.ts');
    const { adapters, close } = await openAdapters(config, createLog({ ...config, logLevel: 'warn' }));
    const restoring = withProgress('Restoring', (progress) => restore(adapters, file, progress));
    const backup = await restoring.finally(close);
    unlock?.();

    console.log(`Restored ${backup.rows} rows and ${backup.files} files as of ${backup.created_at}.`);
    const skipped = backup.skippedTables.join(', ');
    if (skipped) console.log(plain(`Left out these tables, which are not Earshot's: ${skipped}`));
    console.log('Payouts are frozen until an admin confirms, on the Payouts page, what was paid since then.');
    reportProblems(backup.problems);
  });
