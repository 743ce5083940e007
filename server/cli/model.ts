import { resolve } from 'node:path';
import { Command } from 'commander';
import { MIN_EXAMPLES } from '#contract/predictions';
import { dataOption, withData } from './connect.ts';
import { plain, reportProblems, withProgress } from './terminal.ts';

const install = new Command('install')
  .description('fetch the sound model (4 MB), or take it from a file, and keep it with the collection')
  .argument('[FILE]', 'the model, for a machine that cannot fetch it')
  .addOption(dataOption())
  .action(async (file: string | undefined, options: { data?: string }) => {
    const path = file === undefined ? undefined : resolve(file);
    const { wasInstalled } = await withData(
      options,
      (run) => withProgress('Fetching', (progress) => run('installModel', { path }, progress)),
      { mayCreate: true },
    );
    console.log(
      wasInstalled
        ? 'The sound model is already installed.'
        : 'The sound model is installed. A server scores recordings in the background, and "earshot model run" does it now.',
    );
  });

const run = new Command('run')
  .description('score what is missing, learn from the approvals again, and return when all is current')
  .addOption(dataOption())
  .action(async (options: { data?: string }) => {
    const stopped = 'Stopped. Run the command again to score the rest.';
    const { scored, unreadable, categories } = await withData(options, (run) =>
      withProgress('Scoring', (progress) => run('runModel', {}, progress), stopped),
    );
    const examples = categories.reduce((sum, category) => sum + category.examples, 0);
    console.log(`Recordings scored: ${scored}. Approvals learned from: ${examples}.`);
    const unknown = categories.filter(({ known }) => !known).map(({ name }) => name);
    if (unknown.length)
      console.log(
        plain(
          `It knows too little to score ${unknown.join(', ')}. Choose a category's sounds in the console, or approve ${MIN_EXAMPLES} of its recordings by listening.`,
        ),
      );
    if (unreadable)
      reportProblems([`Files that could not be read: ${unreadable}. Run "earshot verify" to find them.`]);
  });

export const modelCommand = new Command('model')
  .description('install and run the sound model')
  .addCommand(install)
  .addCommand(run);
