import { Command } from 'commander';
import { dataOption, withData } from './connect.ts';
import { reportProblems, withProgress } from './terminal.ts';

export const verifyCommand = new Command('verify')
  .description('check every stored file against its hash, and the ledger against the reviews and payouts')
  .addOption(dataOption())
  .action(async (options: { data?: string }) => {
    const { files, problems } = await withData(options, (run) =>
      withProgress('Verifying', (progress) => run('verify', {}, progress)),
    );
    reportProblems(problems);
    console.log(`Checked ${files} files and the ledger: ${problems.length || 'no'} problems.`);
  });
