import type { Command } from 'commander';

export interface DatasetOptions {
  category?: string;
  from?: string;
  to?: string;
  timeZone: string;
  split?: number[];
  sourceNames?: boolean;
}

/** Adds the options that an export and a release share. */
export const withDatasetOptions = (command: Command) =>
  command
    .option('--category <C>', 'an id, a name or a slug; its subcategories come too')
    .option('--from <D>', 'submitted on or after this day (YYYY-MM-DD)')
    .option('--to <D>', 'submitted on or before this day')
    .option('--time-zone <ZONE>', 'whose days those are', 'UTC')
    .option('--split <TRAIN/VALIDATION/TEST>', 'percentages, such as 80/10/10', (shares) =>
      shares.split(/[/,:]/).map(Number),
    )
    .option('--source-names', 'add external_id and the original file name, which can be personal');
