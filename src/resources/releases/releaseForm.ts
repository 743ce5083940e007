import type { NewRelease, Release, ReleaseChoices } from '#contract/api/releases';
import type { RecordingFilter } from '../../components/listLink.ts';
import { sharesOf, splitText } from '../datasets/index.ts';

/** Which approved recordings a release takes. They must match both parts. */
export interface Selection {
  filter: RecordingFilter;
  /** Only the command and the API choose these. */
  narrowing?: Pick<ReleaseChoices, 'category' | 'from' | 'to'>;
}

/** Where the form's selection comes from: the list that it was opened from, an earlier release, or neither. */
export type Source = 'list' | 'earlier' | 'all';

export interface ReleaseForm {
  name: string;
  source: Source;
  split: string | null;
  from_export: boolean;
  seed: string | null;
  audio: 'wav' | 'originals';
  rate: number | '' | null;
  mono: boolean;
  without_speech: boolean;
  source_names: boolean;
  metadata_keys: string[] | null;
}

export const hasParts = (filter: object = {}) =>
  Object.values(filter).some((value) => value != null && value !== '');

export const isNarrowed = ({ filter, narrowing }: Selection) => hasParts(filter) || hasParts(narrowing);

export const selectionOf = ({ filter, choices: { category, from, to } }: Release): Selection => ({
  filter,
  narrowing: { category, from, to },
});

/** The server forgets a filter's free text with the release's last recording, and leaves `true` in its place. */
export const isFilterWhole = ({ filter }: Release) => !Object.values(filter).includes(true);

/** Counts on from a name such as "v7" or "delivery-07". Any other, such as a date, has no obvious successor. */
export function nameAfter(last: Release | undefined) {
  if (!last) return 'v1';
  const [, prefix, number] = /^(\D*)(\d{1,3})$/.exec(last.name) ?? [];
  return number ? `${prefix}${String(Number(number) + 1).padStart(number.length, '0')}` : '';
}

export const firstChoices: ReleaseChoices = { split: [80, 10, 10] };

export const formValuesOf = (choices: ReleaseChoices): Omit<ReleaseForm, 'name' | 'source'> => ({
  split: splitText(choices.split),
  from_export: choices.seed !== undefined,
  seed: choices.seed ?? '',
  audio: choices.originals ? 'originals' : 'wav',
  rate: choices.rate ?? '',
  mono: !!choices.mono,
  without_speech: !!choices.without_speech,
  source_names: !!choices.source_names,
  metadata_keys: choices.metadata_keys ?? [],
});

/** An input that is hidden keeps its value, so this leaves out what does not apply. */
export function newReleaseOf(form: ReleaseForm, { narrowing }: Selection, isFirstSplit: boolean): NewRelease {
  const split = sharesOf(form.split);
  const keys = form.metadata_keys?.map((key) => key.trim()).filter(Boolean);
  return {
    name: form.name.trim(),
    ...narrowing,
    split,
    seed: split && isFirstSplit && form.from_export ? (form.seed ?? '') : undefined,
    ...(form.audio === 'originals' ? { originals: true } : { rate: form.rate || undefined, mono: form.mono }),
    without_speech: form.without_speech,
    source_names: form.source_names,
    metadata_keys: keys?.length ? keys : undefined,
  };
}
