import { eventTypes } from '#contract/events';
import { limits } from '#contract/constants';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { FilterBar, ListDateFilter, useListFilter } from '../../components/listFilters.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

export function EventFilters() {
  const t = useT();
  const { data } = useApiQuery('GET /admin/users/with_stats', {
    query: { staff: true, limit: limits.pageRows },
  });
  const staff = {
    none: t('quality.audit.anyone'),
    choices: (data?.data ?? []).map(({ id, name, email }) => ({ id, name: name ?? email ?? id })),
  };
  const types = eventTypes
    .map((id) => ({ id, name: t(`events.${id}`) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <FilterBar>
      <ListDateFilter />
      <ChoiceSelect
        label={t('quality.audit.event')}
        none={t('quality.audit.allEvents')}
        choices={types}
        {...useListFilter('type')}
      />
      <ChoiceSelect label={t('quality.audit.actor')} {...staff} {...useListFilter('actor_id')} />
      <ChoiceSelect label={t('quality.audit.person')} {...staff} {...useListFilter('user_id')} />
    </FilterBar>
  );
}
