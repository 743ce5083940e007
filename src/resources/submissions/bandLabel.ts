import type { Format, Translate } from '../../i18n/index.ts';

/** Names a tenth of AI confidence: band 7 is 70–80%. */
export const bandLabel = (band: number, t: Translate, format: Format) =>
  t('recordings.band', { from: format.number(band * 10), to: format.percent(band * 10 + 10) });
