import { resolve } from 'node:path';
import { Command } from 'commander';
import { dataOption, withData } from './connect.ts';
import { withProgress } from './terminal.ts';

interface Options {
  category?: string;
  from?: string;
  to?: string;
  timeZone: string;
  split?: string;
  seed?: string;
  wav?: boolean;
  freeMetadata?: boolean;
  sourceNames?: boolean;
  data?: string;
}

export const exportCommand = new Command('export')
  .description("export every approved recording that matches, in Hugging Face's audiofolder layout")
  .argument('<OUT>', 'a ZIP when it ends in .zip, and otherwise a folder')
  .option('--category <C>', 'an id, a name or a slug; its subcategories come too')
  .option('--from <D>', 'submitted on or after this day (YYYY-MM-DD)')
  .option('--to <D>', 'submitted on or before this day')
  .option('--time-zone <ZONE>', 'whose days those are', 'UTC')
  .option('--split <TRAIN/VALIDATION/TEST>', 'percentages, such as 80/10/10')
  .option('--seed <TEXT>', 'another seed gives another split')
  .option('--wav', 'decode everything to 16-bit WAV, which has no tags')
  .option('--free-metadata', "add contributors' own metadata, which can be personal")
  .option('--source-names', 'add external_id and the original file name, which can be personal')
  .addOption(dataOption())
  .action(async (out: string, { data, timeZone, split, freeMetadata, sourceNames, ...rest }: Options) => {
    const choice = {
      ...rest,
      split: split?.split(/[/,:]/).map(Number),
      free_metadata: freeMetadata,
      source_names: sourceNames,
    };
    const count = await withData({ data }, (run) =>
      withProgress('Exporting', (progress) =>
        run('exportDataset', { out: resolve(out), choice, zone: timeZone }, progress),
      ),
    );
    console.log(`Exported ${count} recordings to ${out}`);
    if (!choice.wav)
      console.error(
        "Warning: originals keep their tags, such as a GPS position or an owner's name. --wav leaves them out.",
      );
  });
