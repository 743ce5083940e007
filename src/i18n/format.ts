import { format, formatDistanceStrict, isValid, parseISO } from 'date-fns';
import { useMemo } from 'react';
import { useLocaleState } from 'react-admin';
import { dateLocaleOf } from './provider.ts';
import { type Translate, useT } from './translate.ts';

type Maybe<T> = T | null | undefined;
export type Format = ReturnType<typeof createFormat>;

export function createFormat(language: string, t: Translate) {
  const locale = dateLocaleOf(language);

  const ofDate = (value: Maybe<string>, show: (date: Date) => string) => {
    if (!value) return t('common.notAvailable');
    const date = parseISO(String(value));
    return isValid(date) ? show(date) : t('common.invalidDate');
  };
  const ofNumber = (value: Maybe<number>, options: Intl.NumberFormatOptions) =>
    Number.isFinite(value)
      ? (value as number).toLocaleString(locale.code, options)
      : t('common.notAvailable');
  const digits = (count: number) => ({ minimumFractionDigits: count, maximumFractionDigits: count });
  const percent = (value: Maybe<number>, decimals = 0) =>
    ofNumber(value == null ? null : value / 100, { style: 'percent', ...digits(decimals) });

  return {
    /** Takes an instant, or a YYYY-MM-DD day, which stays that day in every zone. */
    date: (value: Maybe<string>, pattern = t('common.formats.date')) =>
      ofDate(value, (date) => format(date, pattern, { locale })),
    dateTime: (value: Maybe<string>) =>
      ofDate(value, (date) => format(date, t('common.formats.dateTime'), { locale })),
    relative: (value: Maybe<string>) =>
      ofDate(value, (date) => formatDistanceStrict(date, Date.now(), { locale, addSuffix: true })),
    /** Formats the time between two instants, or from the first until now. */
    elapsed: (from: Maybe<string>, to?: Maybe<string>) =>
      ofDate(from, (start) =>
        ofDate(to || new Date().toISOString(), (end) => formatDistanceStrict(start, end, { locale })),
      ),
    number: (value: Maybe<number>, decimals = 0) => ofNumber(value, digits(decimals)),
    /** A number for a text field. It has no mark between thousands, which could be read back as a decimal mark. */
    ungrouped: (value: number, decimals = 0) => ofNumber(value, { ...digits(decimals), useGrouping: false }),
    /** The values for a message with `%{count}`, which also choose its plural. */
    count: (value: number) => ({ smart_count: value, count: ofNumber(value, digits(0)) }),
    /** Takes a rate from 0 to 100. */
    percent,
    /** Takes an AI score from 0 to 1. Colours and bands change at tenths, so it is never rounded up to one. */
    confidence(score: Maybe<number>) {
      const whole = Math.round((score ?? 0) * 100);
      return score && whole % 10 === 0 && score < whole / 100
        ? percent(Math.min(score * 100, whole - 0.1), 1)
        : percent(score == null ? null : whole);
    },
    /** Takes the share of a goal from 0 to 100 or more. It reads 100% only once the goal is reached. */
    progress: (share: number) => percent(share < 100 ? Math.min(share, 99.9) : share, 1),
    money: (value: Maybe<number>, currency: Maybe<string>) =>
      ofNumber(value, { style: 'currency', currency: currency || 'USD' }),
    currencySymbol: (currency: string) =>
      new Intl.NumberFormat(locale.code, { style: 'currency', currency })
        .formatToParts(0)
        .find(({ type }) => type === 'currency')?.value ?? currency,
    seconds: (value: Maybe<number>, decimals = 1) =>
      value == null
        ? t('common.notAvailable')
        : t('common.formats.seconds', { value: ofNumber(value, digits(decimals)) }),
    /** A position in a recording, as 1:05.3. */
    clock(seconds: number, decimals = 1) {
      const rounded = Math.round(seconds * 10 ** decimals) / 10 ** decimals;
      return `${Math.floor(rounded / 60)}:${ofNumber(rounded % 60, { minimumIntegerDigits: 2, ...digits(decimals) })}`;
    },
  };
}

/** The one place where dates and numbers become text. */
export function useFormat() {
  const [language] = useLocaleState();
  const t = useT();
  return useMemo(() => createFormat(language, t), [language, t]);
}
