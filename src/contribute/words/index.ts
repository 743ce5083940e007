import type { Requirements } from '#contract/api/categories';
import type { OwnCategory } from '#contract/api/contributing';
import type { RecordingWarning } from '#contract/contributing';
import { ApiError } from '../api.ts';
import { rememberedStore } from '../store.ts';
import { en, type Messages } from './en.ts';
import { es } from './es.ts';

/** One language's messages, with its ways of writing numbers and times. */
function wordsOf(messages: Messages) {
  const locale = navigator.languages.find((tag) => tag.startsWith(messages.language)) ?? messages.language;
  const number = (value: number, options?: Intl.NumberFormatOptions) => value.toLocaleString(locale, options);
  const seconds = (value: number) => `${number(value, { maximumFractionDigits: 1 })} s`;
  const translated = (names: Record<string, string>, key: string) =>
    Object.hasOwn(names, key) ? names[key] : undefined;

  const requirement = (name: keyof Requirements, bound: number) =>
    messages.asks[name](
      name.endsWith('duration')
        ? seconds(bound)
        : name === 'min_sample_rate'
          ? `${number(bound / 1000)} kHz`
          : `${number(bound)} LUFS`,
    );

  return {
    ...messages,
    number,
    seconds,
    money: (amount: number, currency: string) => number(amount, { style: 'currency', currency }),
    time: (instant: string) =>
      new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    /** A category or a reason that an admin has added is shown as they wrote it. */
    category: (category: OwnCategory) =>
      [category.parent ?? [], category]
        .flat()
        .map(({ slug, name }) => translated(messages.categoryNames, slug) ?? name)
        .join(' › '),
    reason: (name: string) => translated(messages.reasonNames, name) ?? name,
    requirements: (asked: Requirements) =>
      Object.entries(asked).flatMap(([name, bound]) =>
        bound === null ? [] : requirement(name as keyof Requirements, bound),
      ),
    warning(warning: RecordingWarning, asked: Requirements) {
      const bound = warning in asked ? asked[warning as keyof Requirements] : null;
      const text = messages.warnings[warning];
      return bound === null ? text : `${text} (${requirement(warning as keyof Requirements, bound)})`;
    },
    explain(error: Error) {
      if (!(error instanceof ApiError)) return messages.failed;
      if (error.code) return messages.refusals[error.code];
      if (error.isTemporary) return error.status ? messages.failed : messages.offline;
      return translated(messages.badFields, error.field ?? '') ?? (error.message || messages.failed);
    },
  };
}

const languages = { en: wordsOf(en), es: wordsOf(es) };

export const chosenLanguage = rememberedStore('earshot.contributor.language');

/** The language that was chosen here, or else the phone's. */
export const useWords = () =>
  (chosenLanguage.useValue() ?? navigator.language).startsWith('es') ? languages.es : languages.en;
