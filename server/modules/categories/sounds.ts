import { slugOf, type standardCategories } from '#contract/categories';
import type { Db } from '../../db/index.ts';
import { modelFiles, type CategoryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';

// A category's `sounds` are the classes of the sound model that it means.

const standardSounds: Record<(typeof standardCategories)[number], string[]> = {
  Hairdryer: ['Hair dryer'],
  Doorbell: ['Doorbell', 'Ding-dong'],
  'Dog Sounds': ['Dog', 'Bark', 'Yip', 'Bow-wow', 'Growling', 'Whimper (dog)'],
  Clap: ['Clapping', 'Applause'],
  'Cat Sounds': ['Cat', 'Meow', 'Purr'],
  'Appliance Alarm': ['Beep, bleep', 'Buzzer', 'Alarm clock', 'Smoke detector, smoke alarm'],
  'Appliance Sounds': ['Microwave oven', 'Blender', 'Vacuum cleaner', 'Mechanical fan', 'Air conditioning'],
  'Kettle Boiling': ['Boiling', 'Steam whistle'],
  Knock: ['Knock'],
  Siren: [
    'Siren',
    'Civil defense siren',
    'Police car (siren)',
    'Ambulance (siren)',
    'Fire engine, fire truck (siren)',
  ],
  'Water Running': ['Water tap, faucet', 'Sink (filling or washing)', 'Bathtub (filling or washing)'],
  Yell: ['Yell', 'Shout', 'Screaming', 'Children shouting'],
};
const standardBySlug = new Map(
  Object.entries(standardSounds).map(([name, sounds]) => [slugOf(name), sounds]),
);

/** Lists the names of the model's classes. It is empty until the model is installed. */
export const modelClasses = async (db: Db) =>
  (await db.select({ classes: modelFiles.classes }).from(modelFiles))[0]?.classes ?? [];

const lettersOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A class can have several names, as "Chicken, rooster" does. Case, spaces and punctuation make no difference. */
function exactMatches(name: string, classes: string[]) {
  const isSame = (other: string) => lettersOf(other) === lettersOf(name);
  const whole = classes.filter(isSame);
  return whole.length ? whole : classes.filter((label) => label.split(',').some(isSame));
}

const soundsForName = (name: string, classes: string[]) =>
  standardBySlug.get(slugOf(name)) ?? exactMatches(name, classes);

export const soundsOf = ({ name, sounds }: Pick<CategoryRow, 'name' | 'sounds'>, classes: string[]) =>
  sounds ?? soundsForName(name, classes);

const MOST_SUGGESTIONS = 8;
const fillerWords = new Set(['sound', 'noise', 'and', 'the', 'with', 'etc']);

/** Cuts off the common English endings, so that "Crackling" finds "Crackle". */
const stemsOf = (name: string) =>
  (name.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .map((word) => word.replace(/(?<=...)(ing|es|ed|e|s)$/, '').replace(/(?<=..)(.)\1$/, '$1'))
    .filter((stem) => !fillerWords.has(stem) && !fillerWords.has(`${stem}e`));

/** Suggests the classes that share a word with a category's name, with the closest first. */
export function suggestSounds(name: string, classes: string[]) {
  const wanted = new Set(stemsOf(name));
  const sharing = classes
    .map((label) => {
      const stems = new Set(stemsOf(label));
      const shared = [...stems].filter((stem) => wanted.has(stem)).length;
      return { label, closeness: shared && shared + shared / stems.size };
    })
    .filter(({ closeness }) => closeness)
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ label }) => label);
  const own = soundsForName(name, classes).filter((label) => classes.includes(label));
  return [...new Set([...own, ...sharing])].slice(0, MOST_SUGGESTIONS);
}

/** Spells each name as the model does, and refuses one that it does not have. Without the model, any name is taken. */
export function validateSounds(sounds: string[], classes: string[]) {
  const spelled = sounds.flatMap((sound) => {
    const matches = classes.length ? exactMatches(sound, classes) : [sound];
    if (matches.length) return matches;
    const [closest] = suggestSounds(sound, classes);
    const suggestion = closest ? ` Did you mean "${closest}"?` : '';
    throw Refusal.invalid(`The sound model has no class "${sound}".${suggestion}`, 'sounds');
  });
  return [...new Set(spelled)];
}
