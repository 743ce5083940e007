import { resolve } from 'node:path';
import { Command } from 'commander';
import { dataOption, withData } from './connect.ts';
import { reportProblems, withProgress } from './terminal.ts';

export const backupCommand = new Command('backup')
  .description('write all rows and audio, as of one moment, to one file; the server may go on serving')
  .argument('<FILE>')
  .addOption(dataOption())
  .action(async (file: string, options: { data?: string }) => {
    const { rows, files, problems } = await withData(options, (run) =>
      withProgress('Backing up', (progress) => run('backUp', { path: resolve(file) }, progress)),
    );
    console.log(`Backed up ${rows} rows and ${files} files to ${file}`);
    reportProblems(problems);
  });
