import { Card, Stack, Tab, Tabs } from '@mui/material';
import { Suspense, useState } from 'react';
import { DataTable } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { StatusBadge } from '../../components/badges.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { LoadingState } from '../../components/states.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { listLink } from '../../components/listLink.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import { LedgerList } from '../../resources/ledger/index.ts';
import { PayoutTable } from '../../resources/payouts/index.ts';
import { submissionPath } from '../../resources/submissions/index.ts';

const Col = DataTable.Col<Submission>;
const tabs = ['contributors.recordings', 'payouts.ledger.title', 'contributors.payouts'] as const;
const embedded = {
  perPage: 10,
  disableSyncWithLocation: true,
  sort: { field: 'submitted_at', order: 'DESC' },
} as const;

export function ContributorActivity({ id }: { id: string }) {
  const t = useT();
  const format = useFormat();
  const [tab, setTab] = useState(0);
  const filter = { contributor_id: id };
  return (
    <Card>
      <Stack
        direction="row"
        sx={{
          px: 1,
          pr: 2.5,
          alignItems: 'center',
          justifyContent: 'space-between',
          flexWrap: 'wrap',
          typography: 'body2',
        }}
      >
        <Tabs value={tab} onChange={(_, index: number) => setTab(index)}>
          {tabs.map((label) => (
            <Tab key={label} label={t(label)} />
          ))}
        </Tabs>
        <Stack sx={{ p: 1.5, pr: 0 }}>
          <TextLink to={listLink('/admin/queue', filter)}>{t('contributors.inQueue')}</TextLink>
        </Stack>
      </Stack>
      {tab === 0 && (
        <RecordList resource="submissions" filter={filter} {...embedded}>
          <RecordTable<Submission>
            failure={{ message: 'submission.listFailed' }}
            rowClick={(_id, _resource, row) => submissionPath(row)}
          >
            <Col label="submission.id" render={(row) => <ShortId id={row.id} to={submissionPath(row)} />} />
            <Col label="contributors.category" render={(row) => <CategoryLabel record={row} />} />
            <Col label="submission.date" render={({ submitted_at }) => format.dateTime(submitted_at)} />
            <Col
              label="submission.status"
              render={({ status, withdrawn_at }) => (
                <StatusBadge status={withdrawn_at ? 'withdrawn' : status} />
              )}
            />
          </RecordTable>
          <ListFoot />
        </RecordList>
      )}
      {tab === 1 && <LedgerList filter={filter} />}
      {tab === 2 && (
        <RecordList resource="payouts" filter={{ user_id: id }} {...embedded}>
          <Suspense fallback={<LoadingState />}>
            <PayoutTable ofOnePerson />
          </Suspense>
          <ListFoot />
        </RecordList>
      )}
    </Card>
  );
}
