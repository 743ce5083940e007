import { Command, InvalidArgumentError } from 'commander';
import { sum } from 'es-toolkit';
import { sides } from '#contract/releases';
import { changesSentence, hoursOf, leftOutWords } from '#contract/releaseWording';
import { dataOption, withData } from '../connect.ts';
import { withDatasetOptions, type DatasetOptions } from '../datasetOptions.ts';
import { withProgress } from '../terminal.ts';
import { counted, print, printList, printTable, printWarnings } from './print.ts';

type Filter = Record<string, string | string[]>;

interface Options extends DatasetOptions {
  filter?: Filter;
  seed?: string;
  rate?: number;
  mono?: boolean;
  originals?: boolean;
  metadata?: string[];
  withoutSpeech?: boolean;
  sameAsLast?: boolean;
  data?: string;
}

/** A key that is given twice gets a list, as it does in a query string. */
function addFilter(pair: string, filter: Filter = {}): Filter {
  const [, key, value] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
  if (!key || !value) throw new InvalidArgumentError('Expected KEY=VALUE, such as min_duration=2.');
  return { ...filter, [key]: Object.hasOwn(filter, key) ? [filter[key] ?? [], value].flat() : value };
}

function parseRate(given: string) {
  if (!/^\d+$/.test(given)) throw new InvalidArgumentError('Expected a whole number of Hz, such as 16000.');
  return Number(given);
}

async function create(name: string, options: Options) {
  const { data, timeZone, filter = {}, metadata, sourceNames, withoutSpeech, sameAsLast, ...rest } = options;
  const release = {
    ...rest,
    name,
    metadata_keys: metadata,
    source_names: sourceNames,
    without_speech: withoutSpeech,
    same_as_last: sameAsLast,
  };
  const made = await withData({ data }, (run) =>
    withProgress(
      'Freezing',
      (progress) => run('createRelease', { release, filter, zone: timeZone }, progress),
      'Stopped. The release was not made, and nothing was put on a side.',
    ),
  );
  const { summary, choices, leftOut } = made;
  print(
    `Made the release ${made.name}: ${counted(summary.recordings, 'recording')}, ${hoursOf(summary.seconds)} hours.`,
  );
  const rows = [...summary.labels, { ...summary, label: 'Total' }].map((row) => {
    const counts = sides.map((side) => row.sides[side]);
    return [row.label, ...counts, sum(counts)];
  });
  printTable([['Label', ...sides, 'all'], ...rows]);
  if (summary.previous)
    print(
      `Since ${summary.previous.name}: ${changesSentence(summary.previous.changes, summary.previous.audio_differs)}`,
    );
  if (choices.without_speech) print(`Left out as speech: ${summary.speech_left_out}.`);
  else if (summary.speech) print(`Flagged as speech: ${summary.speech}. --without-speech leaves those out.`);
  printList(leftOut, ({ id, label, reason }) => `Left out ${id} (${label}): ${leftOutWords[reason]}.`);
  printWarnings(summary.warnings);
}

export const createCommand = withDatasetOptions(new Command('create'))
  .description('freeze the approved recordings that match, with their labels, sides and regions')
  .argument('<NAME>', 'such as v1 or 2027-01')
  .option(
    '--filter <KEY=VALUE>',
    "any of the console's filters, such as min_duration=2; repeatable",
    addFilter,
  )
  .option('--same-as-last', "start from the last release's choices and filter")
  .option('--seed <TEXT>', 'start from the sides that "earshot export" gives with this seed ("" for none)')
  .option('--rate <HZ>', 'resample everything, such as to 16000', parseRate)
  .option('--mono', 'mix everything down to one channel')
  .option('--originals', 'give the files as they were submitted, with their tags, and not as WAV')
  .option(
    '--metadata <KEY>',
    "a key of the contributors' metadata to add as a column; repeatable",
    (key, keys: string[] = []) => [...keys, key],
  )
  .option('--without-speech', 'leave out the recordings that are flagged as speech')
  .addOption(dataOption())
  .action(create);
