import { resolve } from 'node:path';
import { Command } from 'commander';
import type { ReleaseChange } from '#contract/api';
import { sides } from '#contract/releases';
import { changesSentence, changeWords, hoursOf } from '#contract/releaseWording';
import { dataOption, withData } from '../connect.ts';
import { withProgress } from '../terminal.ts';
import { checkCommand } from './check.ts';
import { createCommand } from './create.ts';
import { counted, print, printList, printTable, printWarnings } from './print.ts';

const exportCommand = new Command('export')
  .description("write a release in Hugging Face's audiofolder layout")
  .argument('<NAME>')
  .argument('<OUT>', 'a ZIP when it ends in .zip, and otherwise a folder')
  .option('--since <OTHER>', 'only what is new or changed since this release, with a list of what to delete')
  .addOption(dataOption())
  .action(async (name: string, out: string, { data, since }: { data?: string; since?: string }) => {
    const { recordings, sent, withdrawn, muted, to_delete, warnings } = await withData({ data }, (run) =>
      withProgress('Exporting', (progress) =>
        run('exportRelease', { name, out: resolve(out), since }, progress),
      ),
    );
    print(
      since
        ? `Exported ${sent} of ${counted(recordings, 'recording')} to ${out}. DELETE.txt lists ${counted(to_delete, 'file')} to delete from ${since}.`
        : `Exported ${counted(recordings, 'recording')} to ${out}`,
    );
    if (withdrawn + muted)
      print(
        `Since the release was made: ${withdrawn} withdrawn, and ${muted} muted. AMENDMENTS.csv lists them.`,
      );
    printWarnings(warnings);
  });

function changeLine({ id, change, label, side, from_label, from_side, withdrawn }: ReleaseChange) {
  const moved = (from: string | null, to: string) => (from && from !== to ? `${from} -> ${to}` : to);
  const words = `${changeWords[change]}${withdrawn ? ' (withdrawn)' : ''}`;
  return [id, words, moved(from_side, side), moved(from_label, label)].join('  ');
}

const diffCommand = new Command('diff')
  .description('list the recordings that were added, removed or changed from release A to release B')
  .argument('<A>')
  .argument('<B>')
  .addOption(dataOption())
  .action(async (since: string, name: string, options: { data?: string }) => {
    const changes = await withData(options, (run) => run('compareReleases', { since, name }));
    printList(changes, changeLine);
    print(`From ${since} to ${name}: ${changesSentence(changes.counts, changes.audio_differs)}`);
  });

const listCommand = new Command('list')
  .description('list the releases, oldest first')
  .addOption(dataOption())
  .action(async (options: { data?: string }) => {
    const releases = await withData(options, (run) => run('listReleases', undefined));
    if (!releases.length) return print('There is no release yet. "earshot release create NAME" makes one.');
    const rows = releases.map(({ name, created_at, state, summary }) => [
      name,
      created_at.slice(0, 10),
      ...(summary
        ? [summary.recordings, hoursOf(summary.seconds), ...sides.map((side) => summary.sides[side])]
        : [state]),
    ]);
    printTable([['Name', 'made', 'recordings', 'hours', ...sides], ...rows]);
    for (const { name, error } of releases) if (error) print(`${name} failed: ${error}`);
  });

export const releaseCommand = new Command('release')
  .description('make, export and compare versions of the data set')
  .addCommand(createCommand)
  .addCommand(exportCommand)
  .addCommand(diffCommand)
  .addCommand(listCommand)
  .addCommand(checkCommand);
