import { Card, Stack, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import type { Submission } from '#contract/api/submissions';
import { embedded, RecordListBase } from '../../components/list/RecordListBase.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { eventsLink, listLink, recordingsLink } from '../../components/listLink.ts';
import { RecordTable } from '../../components/RecordTable.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useT } from '../../i18n/index.ts';
import { LedgerList } from '../../resources/ledger/index.ts';
import { PayoutTable } from '../../resources/payouts/index.ts';
import { byNewest, openRecording, recordingColumns as columns } from '../../resources/submissions/index.ts';

const tabs = ['contributors.recordings', 'payouts.ledger.title', 'contributors.payouts'] as const;

export function ContributorActivity({ id }: { id: string }) {
  const t = useT();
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
        <Stack direction="row" sx={{ p: 1.5, pr: 0, gap: '4px 16px', flexWrap: 'wrap' }}>
          <TextLink to={listLink('/admin/queue', filter)}>{t('contributors.inQueue')}</TextLink>
          <TextLink to={recordingsLink(filter)}>{t('recordings.title')}</TextLink>
          <TextLink to={eventsLink(filter)}>{t('audit.title')}</TextLink>
        </Stack>
      </Stack>
      {tab === 0 && (
        <RecordListBase resource="submissions" filter={filter} sort={byNewest} {...embedded}>
          <RecordTable<Submission> failure={{ message: 'submission.listFailed' }} rowClick={openRecording}>
            {columns.id}
            {columns.waveform}
            {columns.category}
            {columns.submitted}
            {columns.status}
          </RecordTable>
          <ListFoot />
        </RecordListBase>
      )}
      {tab === 1 && <LedgerList filter={filter} />}
      {tab === 2 && (
        <RecordListBase resource="payouts" filter={{ user_id: id }} {...embedded}>
          <PayoutTable ofOnePerson />
          <ListFoot />
        </RecordListBase>
      )}
    </Card>
  );
}
