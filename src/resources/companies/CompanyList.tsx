import { Card } from '@mui/material';
import { DataTable } from 'react-admin';
import type { Company } from '#contract/api/companies';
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
import { useT } from '../../i18n/index.ts';

const Col = DataTable.Col<Company>;

export function CompanyList() {
  const t = useT();
  return (
    <RecordList perPage={50}>
      <PageHeader title={t('catalogue.companies.title')} subtitle={t('catalogue.companies.subtitle')}>
        <ExportCsvButton />
        <AddButton label="catalogue.companies.add" to="/companies/create" />
      </PageHeader>
      <Card sx={{ '& > :first-of-type': { borderTop: 0 } }}>
        <RecordTable<Company>
          rowClick="edit"
          failure={{ message: 'common.loadFailed' }}
          empty={
            <EmptyState title={t('catalogue.companies.empty')} text={t('catalogue.companies.emptyHint')} />
          }
        >
          <Col label="forms.name" source="name" disableSort sx={{ overflowWrap: 'anywhere' }} />
          <Col
            label="catalogue.recordings"
            align="right"
            render={(row) => (
              <Count value={row.submission_count} to={recordingsLink({ company_id: row.id })} />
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
