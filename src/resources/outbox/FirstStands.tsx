import { useT } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';
import { reasonLabel } from '../rejection-reasons/index.ts';
import type { Standing } from './entries.ts';

/** Says that a repeated decision changed nothing, and what is stored. */
export function FirstStands({ standing: { category, reason, notes } }: { standing: Standing }) {
  const t = useT();
  const stored = [displayName(category, t), reason && reasonLabel(reason, t), notes && `“${notes}”`];
  return t('outbox.firstStands', { stored: stored.filter(Boolean).join(' · ') });
}
