import type { ReleaseChoices } from '#contract/api/releases';
import type { Format, Translate } from '../../i18n/index.ts';

/** A length of audio in hours, or in minutes or seconds where hours would round it away. */
export function lengthText(seconds: number, t: Translate, format: Format) {
  if (seconds < 60) return format.seconds(seconds);
  return seconds < 3600
    ? t('releases.minutes', { value: format.number(seconds / 60, 1) })
    : t('releases.hours', { value: format.number(seconds / 3600, 1) });
}

export const rateText = (rate: number, t: Translate, format: Format) =>
  t('releases.hertz', { value: format.number(rate) });

export function audioText({ originals, rate, mono }: ReleaseChoices, t: Translate, format: Format) {
  if (originals) return t('releases.originals');
  return [t('releases.wav'), rate && rateText(rate, t, format), mono && t('releases.mono')]
    .filter(Boolean)
    .join(', ');
}
