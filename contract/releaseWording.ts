import type { ChangeCounts, ReleaseWarning } from './api/index.ts';
import { changeKinds, type ChangeKind, type LeftOutReason } from './releases.ts';

// The data card and the commands share these words. The console has its own, in each language.

export const hoursOf = (seconds: number) => (seconds / 3600).toFixed(seconds < 3600 ? 3 : 1);

export const changeWords: Record<ChangeKind, string> = {
  added: 'added',
  removed: 'removed',
  side: 'given their side',
  label: 'relabelled',
  regions: 'with other regions',
  columns: 'with other details',
};

export function changesSentence(counts: ChangeCounts, audioDiffers: boolean) {
  const changes = changeKinds
    .filter((kind) => counts[kind])
    .map((kind) => `${counts[kind]} ${changeWords[kind]}`);
  const format = audioDiffers ? ' The audio is in another format, so every file is replaced.' : '';
  return `${changes.join(', ') || 'the same recordings'}.${format}`;
}

export const leftOutWords: Record<LeftOutReason, string> = {
  duplicate_on_another_side: 'a duplicate of it is on another side',
  contributor_on_another_side: 'it now belongs to a contributor on another side',
};

export function warningSentence(warning: ReleaseWarning) {
  switch (warning.kind) {
    case 'labels_missing':
      return `The ${warning.side} side has no recording of: ${warning.labels.join('; ')}.`;
    case 'originals':
      return "Originals keep their tags, which can hold a GPS position or an owner's name.";
    case 'seed_unused':
      return 'The seed was not used, because an earlier release has set the sides.';
    case 'no_name_to_credit':
      return `No public name is known for ${warning.count} of the recordings that ask for credit, so their pseudonym is credited. The metadata key "attribution" gives one.`;
    case 'speech_unchecked':
      return `The sound model had not heard ${warning.count} of the recordings, so those can hold speech without the flag.`;
    case 'mutes_suggested':
      return `On a check, a reviewer muted a stretch of ${warning.count} of the recordings, which stays audible until an admin adds that mute on the recording's page: ${warning.ids.join(', ')}${warning.count > warning.ids.length ? ', and more' : ''}.`;
    case 'were_in_train':
      return `${warning.release} had no split, and its train folder held ${warning.count} of the recordings that are now in validation or test. A model that was trained on it has heard them.`;
    case 'metadata_keys_unused':
      return `No recording has these metadata keys, so their columns are empty: ${warning.keys.join('; ')}.`;
  }
}
