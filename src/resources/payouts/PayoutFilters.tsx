import { payoutStatuses } from '#contract/constants';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { FilterChips } from '../../components/FilterChips.tsx';
import { FilterBar, ListDateFilter, useListFilter } from '../../components/listFilters.tsx';
import { useT } from '../../i18n/index.ts';

export function PayoutFilters() {
  const t = useT();
  return (
    <>
      <FilterBar>
        <ListDateFilter asTyped />
        <ChoiceSelect
          label={t('payouts.status')}
          none={t('payouts.allStatuses')}
          choices={payoutStatuses.map((id) => ({ id, name: t(`payouts.statuses.${id}`) }))}
          {...useListFilter('status')}
        />
      </FilterBar>
      <FilterChips
        labels={{
          file_id: (id) => t('payouts.files.only', { id: id.slice(0, 8) }),
          reversed: () => t('payouts.reversed.filter'),
          needs_attention: () => t('payouts.attention.badge'),
        }}
      />
    </>
  );
}
