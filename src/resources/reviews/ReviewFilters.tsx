import { decisions } from '#contract/constants';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { FilterBar, ListDateFilter, useListFilter } from '../../components/listFilters.tsx';
import { useT } from '../../i18n/index.ts';
import { CategorySelect } from '../categories/index.ts';

export function ReviewFilters() {
  const t = useT();
  return (
    <FilterBar>
      <ListDateFilter />
      <ChoiceSelect
        label={t('review.decision')}
        none={t('reviewed.allDecisions')}
        choices={decisions.map((id) => ({ id, name: t(`review.decisions.${id}`) }))}
        sx={{ flex: '1 1 140px', maxWidth: { sm: 190 } }}
        {...useListFilter('decision')}
      />
      <CategorySelect sx={{ flex: '1 1 150px', maxWidth: { sm: 190 } }} {...useListFilter('category_id')} />
    </FilterBar>
  );
}
