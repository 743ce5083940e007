import { Box } from '@mui/material';
import { DataTable, useRecordContext } from 'react-admin';
import type { Event } from '#contract/api/events';
import { DateTimeField, IdField, NameField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { eventsLink } from '../../components/listLink.ts';
import { Pager } from '../../components/Pager.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ContributorField } from '../contributors/index.ts';
import { useEventText } from './describeEvent.ts';
import { eventFilters } from './eventFilters.tsx';

const narrow = { '--name-width': '170px' };

export const EventList = () => (
  <RecordList
    title="audit.title"
    subtitle="audit.subtitle"
    filters={eventFilters}
    perPage={50}
    sort={{ field: 'at', order: 'DESC' }}
    pagination={<Pager />}
  >
    <RecordTable sortable={['at']} failure={{ message: 'audit.failed' }}>
      <DataTable.Col source="at" label="audit.time" sx={{ whiteSpace: 'nowrap' }} field={DateTimeField} />
      <DataTable.Col source="type" label="audit.event" sx={{ width: { sm: '50%' } }} field={SentenceField} />
      <DataTable.Col label="audit.actor" sx={narrow}>
        <NameField source="actor.name" empty="audit.system" />
      </DataTable.Col>
      <DataTable.Col label="audit.recording">
        <IdField source="submission_id" link={({ submission_id }) => `/content/${submission_id}`} />
      </DataTable.Col>
      <DataTable.Col
        source="facts.contributor.id"
        label="submission.admin.contributor"
        sx={narrow}
        field={ContributorField}
      />
      <DataTable.Col label="payouts.ledger.payout">
        <IdField source="facts.payout.id" link={({ facts }) => eventsLink({ payout_id: facts.payout.id })} />
      </DataTable.Col>
    </RecordTable>
  </RecordList>
);

function SentenceField() {
  const textOf = useEventText();
  const event = useRecordContext<Event>();
  if (!event) return null;
  return <Box sx={{ py: { sm: 0.5 }, minWidth: { sm: 220 }, overflowWrap: 'anywhere' }}>{textOf(event)}</Box>;
}
