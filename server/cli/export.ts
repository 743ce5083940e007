import { resolve } from 'node:path';
import { Command } from 'commander';
import { dataOption, withData } from './connect.ts';
import { withDatasetOptions, type DatasetOptions } from './datasetOptions.ts';
import { withProgress } from './terminal.ts';

interface Options extends DatasetOptions {
  seed?: string;
  wav?: boolean;
  freeMetadata?: boolean;
  data?: string;
}

export const exportCommand = withDatasetOptions(new Command('export'))
  .description("export every approved recording that matches, in Hugging Face's audiofolder layout")
  .argument('<OUT>', 'a ZIP when it ends in .zip, and otherwise a folder')
  .option('--seed <TEXT>', 'another seed gives another split')
  .option('--wav', 'decode everything to 16-bit WAV, which has no tags')
  .option('--free-metadata', "add contributors' own metadata, which can be personal")
  .addOption(dataOption())
  .action(async (out: string, { data, timeZone, freeMetadata, sourceNames, ...rest }: Options) => {
    const choice = { ...rest, free_metadata: freeMetadata, source_names: sourceNames };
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
