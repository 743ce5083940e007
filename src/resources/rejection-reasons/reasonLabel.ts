import { rejectionReasons } from '#contract/constants';
import type { Translate } from '../../i18n/index.ts';

/** A reason is stored as its English label. One that is not among ours is shown as it came. */
export function reasonLabel(reason: string, t: Translate) {
  const known = rejectionReasons.find((candidate) => candidate === reason);
  return known ? t(`review.reasons.${known}`) : reason;
}
