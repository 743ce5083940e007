import { useListContext } from 'react-admin';
import { FilterChips } from '../../components/FilterChips.tsx';
import { type MessageKey, useFormat, useT } from '../../i18n/index.ts';
import { useUserName } from '../users/index.ts';
import { reasonLabel } from './reasonLabel.ts';

export function ReviewChips() {
  const t = useT();
  const format = useFormat();
  const reviewer = useUserName(useListContext().filterValues.reviewer_id);
  const chip = (name: MessageKey, value: string) => t('lists.chip', { name: t(name), value });
  // The date fields show days only.
  const instant = (name: MessageKey) => (value: string) =>
    value.includes('T') && chip(name, format.dateTime(value));
  return (
    <FilterChips
      labels={{
        reviewer_id: () => chip('reviewed.reviewer', reviewer),
        reason: (reason) => chip('review.reason', reasonLabel(reason, t)),
        subcategories: (on) => on === 'false' && t('lists.directOnly'),
        start_date: instant('lists.from'),
        end_date: instant('lists.until'),
      }}
    />
  );
}
