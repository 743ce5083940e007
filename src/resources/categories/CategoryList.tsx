import { Card } from '@mui/material';
import { DataTable } from 'react-admin';
import type { Category } from '#contract/api/categories';
import { AddButton } from '../../components/AddButton.tsx';
import { ArchiveBadge } from '../../components/ArchiveBadge.tsx';
import { Count } from '../../components/Count.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ArchivableRowActions } from '../../components/rowActions.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel, displayName } from './CategoryLabel.tsx';
import { RateCell } from './ParentRate.tsx';
import { useCategories } from './useCategories.ts';

const Col = DataTable.Col<Category>;

export function CategoryList() {
  const t = useT();
  const format = useFormat();
  const { data: all } = useCategories();
  const parentOf = ({ parent_id }: Category) => all?.find(({ id }) => id === parent_id);

  return (
    <RecordList perPage={50}>
      <PageHeader title={t('catalogue.categories.title')} subtitle={t('catalogue.categories.subtitle')}>
        <ExportCsvButton />
        <AddButton label="catalogue.categories.add" to="/categories/create" />
      </PageHeader>
      <Card sx={{ '& > :first-of-type': { borderTop: 0 } }}>
        <RecordTable<Category>
          rowClick="edit"
          failure={{ message: 'common.loadFailed' }}
          empty={<EmptyState title={t('catalogue.categories.empty')} />}
        >
          <Col label="forms.name" render={(category) => <CategoryLabel record={{ category }} />} />
          <Col
            label="catalogue.categories.parent"
            sx={{ overflowWrap: 'anywhere' }}
            render={(row) => parentOf(row) && displayName(parentOf(row)?.name, t)}
          />
          <Col
            label="catalogue.categories.target"
            align="right"
            render={({ target }) => (target ? format.number(target) : '–')}
          />
          <Col
            label="catalogue.categories.rate"
            align="right"
            render={(category) => <RateCell category={category} />}
          />
          <Col
            label="catalogue.recordings"
            align="right"
            render={({ id, submission_count }) => (
              <Count
                value={submission_count}
                to={recordingsLink({ category_id: id, subcategories: false })}
              />
            )}
          />
          <Col label="submission.status" render={(row) => <ArchiveBadge archived={!!row.archived_at} />} />
          <Col label="common.actions" align="right" render={(row) => <ArchivableRowActions row={row} />} />
        </RecordTable>
        <Pager hideSinglePage />
      </Card>
    </RecordList>
  );
}
