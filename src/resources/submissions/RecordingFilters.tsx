import { useGetOne, useListContext } from 'react-admin';
import type { Company } from '#contract/api/companies';
import { allStatuses, flags } from '#contract/constants';
import { useCan } from '../../authProvider/index.ts';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { FilterChips } from '../../components/FilterChips.tsx';
import { FilterBar, ListDateFilter, useListFilter } from '../../components/listFilters.tsx';
import { type MessageKey, useFormat, useT } from '../../i18n/index.ts';
import { CategorySelect, useCategoryName } from '../categories/index.ts';
import { useUserName } from '../users/index.ts';
import { bandLabel } from './bandLabel.ts';

export function RecordingFilters() {
  const t = useT();
  const format = useFormat();
  const { filterValues: filter } = useListContext();
  const category = useCategoryName(filter);
  const reviewer = useUserName(filter.reviewer_id);
  const contributor = useUserName(filter.contributor_id);
  const { data: company } = useGetOne<Company>(
    'companies',
    { id: filter.company_id },
    { enabled: useCan('manage') && !!filter.company_id },
  );
  const choices = [
    ...(['unreviewed', 'reviewed', 'not_withdrawn'] as const).map((id) => ({
      id,
      name: t(`recordings.groups.${id}`),
    })),
    ...allStatuses.map((id) => ({ id, name: t(`submission.statuses.${id}`) })),
  ];
  const chip = (name: MessageKey, value: string) => t('lists.chip', { name: t(name), value });
  const sx = { flex: '1 1 140px', maxWidth: { sm: 190 } };

  return (
    <>
      <FilterBar>
        <ListDateFilter />
        <ChoiceSelect
          label={t('submission.status')}
          none={t('recordings.allStatuses')}
          choices={choices}
          sx={sx}
          {...useListFilter('status')}
        />
        <CategorySelect sx={sx} {...useListFilter('category_id')} />
      </FilterBar>
      <FilterChips
        labels={{
          q: (text) => chip('recordings.search.label', text),
          status: (id) => chip('submission.status', choices.find((choice) => choice.id === id)?.name ?? id),
          category_id: () => chip('categories.label', category.label),
          subcategories: (on) => on === 'false' && t('lists.directOnly'),
          company_id: (id) => chip('submission.admin.company', company?.name ?? id.slice(0, 8)),
          reviewer_id: () => chip('submission.admin.assignee', reviewer),
          contributor_id: () => chip('submission.admin.contributor', contributor),
          device: (name) => chip('submission.device', name),
          confidence_band: (band) => chip('submission.confidence.label', bandLabel(Number(band), t, format)),
          flag(id) {
            const flag = flags.find((known) => known === id);
            return chip('recordings.flag', flag ? t(`submission.flags.${flag}`) : id);
          },
        }}
      />
    </>
  );
}
