import { Card, Stack } from '@mui/material';
import { DataTable, useListContext } from 'react-admin';
import type { Contributor } from '#contract/api/contributors';
import { Badge } from '../../components/Badge.tsx';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { ListTextFilter } from '../../components/ListTextFilter.tsx';
import { FilterBar, useListFilter } from '../../components/listFilters.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { ContributorLink } from './ContributorLink.tsx';

const Col = DataTable.Col<Contributor>;

export const ContributorList = () => (
  <RecordList sort={{ field: 'name', order: 'ASC' }}>
    <Contributors />
  </RecordList>
);

function Contributors() {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { filterValues } = useListContext();
  const nameOf = ({ id, name, on_hold, erased_at }: Contributor) => (
    <Stack direction="row" sx={{ gap: 1, alignItems: 'center' }}>
      <ContributorLink id={id} name={erased_at ? t('contributors.erasedName') : name} />
      {on_hold && !erased_at && <Badge tone="warning">{t('contributors.onHold')}</Badge>}
    </Stack>
  );
  return (
    <>
      <PageHeader title={t('contributors.title')} subtitle={t('contributors.subtitle')}>
        <ExportCsvButton />
      </PageHeader>
      <Card>
        <FilterBar>
          <ListTextFilter name="q" label={t('contributors.search')} />
          <ChoiceSelect
            label={t('contributors.standing.label')}
            none={t('contributors.standing.all')}
            choices={(['true', 'false'] as const).map((id) => ({
              id,
              name: t(`contributors.standing.${id}`),
            }))}
            {...useListFilter('on_hold')}
          />
        </FilterBar>
        <RecordTable<Contributor>
          failure={{ message: 'contributors.failed' }}
          empty={
            Object.keys(filterValues).length ? undefined : (
              <EmptyState title={t('contributors.empty')} text={t('contributors.emptyHint')} />
            )
          }
          rowClick={(id) => `/admin/contributors/${id}`}
        >
          <Col label="contributors.name" source="name" render={nameOf} />
          <Col
            label="contributors.submitted"
            source="submitted"
            align="right"
            render={({ submitted }) => format.number(submitted)}
          />
          <Col
            label="contributors.unreviewed"
            align="right"
            render={({ unreviewed }) => format.number(unreviewed)}
          />
          <Col
            label="contributors.approvalRate"
            source="approval_rate"
            align="right"
            render={({ approval_rate }) => format.percent(approval_rate)}
          />
          <Col
            label="contributors.totalMade"
            align="right"
            render={({ total_made }) => format.money(total_made, currency)}
          />
          <Col
            label="contributors.balance"
            source="balance"
            align="right"
            render={({ balance }) => format.money(balance, currency)}
          />
        </RecordTable>
        <Pager />
      </Card>
    </>
  );
}
