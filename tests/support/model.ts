import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { uniqBy } from 'es-toolkit';
import { shared } from './shared.ts';

export const modelPath = shared('model/yamnet.tflite');

/** The sounds that an admin would choose for the real categories whose name is not one of the model's classes. */
export const chosenSounds = {
  'Clock Tick': ['Clock', 'Tick', 'Tick-tock'],
  'Fire Crackling': ['Fire', 'Crackle'],
  'Sea Waves': ['Ocean', 'Waves, surf'],
};

/** The audio of the first real clips in a folder. Each is by another contributor, so none is a duplicate. */
export function realAudio(folder, count) {
  const rows = parse(readFileSync(shared('recordings/manifest.csv')), { columns: true });
  const inFolder = rows.filter(({ file }) => file.startsWith(`${folder}/`));
  return uniqBy(inFolder, ({ contributor }) => contributor)
    .slice(0, count)
    .map(({ file }) => readFileSync(shared('recordings', file)));
}
