import UploadIcon from '@mui/icons-material/FileUploadOutlined';
import { Button, Card, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { parseQueryFromLocation, useListContext } from 'react-admin';
import { useLocation } from 'react-router-dom';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { flags, undecidedStatuses } from '#contract/constants';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { FilterBar, ListDateFilter, useListFilter } from '../../components/listFilters.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CategorySelect } from '../categories/index.ts';
import { AssignmentBar } from './AssignmentBar.tsx';
import { ContributorFilter } from './ContributorFilter.tsx';
import { QueueTable, type QueueTab } from './QueueTable.tsx';
import { UploadDialog } from './UploadDialog.tsx';

export function QueueList() {
  const t = useT();
  const location = useLocation();
  const canUpload = useBackend().has('upload');
  const [uploading, setUploading] = useState(false);
  const tab: QueueTab =
    parseQueryFromLocation(location).filter?.status === 'under_review' ? 'under_review' : 'pending';

  return (
    <>
      <RecordList filter={{ status: tab }} sort={{ field: 'submitted_at', order: 'DESC' }}>
        <PageHeader title={t('queue.title')} subtitle={t('queue.subtitle')}>
          <ExportCsvButton />
          {canUpload && (
            <Button variant="outlined" startIcon={<UploadIcon />} onClick={() => setUploading(true)}>
              {t('upload.open')}
            </Button>
          )}
        </PageHeader>
        <Card>
          <QueueControls tab={tab} />
          <AssignmentBar
            key={tab}
            actions={
              tab === 'pending'
                ? ['assign', 'matching', 'reject', 'auto']
                : ['reassign', 'matching', 'unassign', 'reject']
            }
          />
          <QueueTable tab={tab} onUpload={() => setUploading(true)} />
          <Pager steps="numbered" />
        </Card>
      </RecordList>
      {canUpload && <UploadDialog open={uploading} onOpenChange={setUploading} />}
    </>
  );
}

function QueueControls({ tab }: { tab: QueueTab }) {
  const t = useT();
  const { has } = useBackend();
  const { filterValues, setFilters } = useListContext();
  const flag = useListFilter('flag');
  return (
    <>
      <Tabs
        value={tab}
        onChange={(_, status) => setFilters({ ...filterValues, status })}
        aria-label={t('submission.status')}
        sx={{
          px: { sm: 1 },
          borderBottom: 1,
          borderColor: 'divider',
          '& button': { flex: { xs: 1, sm: 'none' } },
        }}
      >
        {undecidedStatuses.map((status) => (
          <Tab key={status} value={status} label={t(`queue.tabs.${status}`)} />
        ))}
      </Tabs>
      <FilterBar>
        <ListDateFilter />
        <CategorySelect {...useListFilter('category_id')} />
        {has('analysis') && (
          <ChoiceSelect
            label={t('queue.flag')}
            none={t('queue.anyFlag')}
            choices={flags.map((id) => ({ id, name: t(`submission.flags.${id}`) }))}
            {...flag}
          />
        )}
        {has('earshot') && <ContributorFilter />}
      </FilterBar>
    </>
  );
}
