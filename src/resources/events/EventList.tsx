import { Card } from '@mui/material';
import { DataTable } from 'react-admin';
import type { Event } from '#contract/api/events';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { useCategories } from '../categories/index.ts';
import { EventFilters } from './EventFilters.tsx';

const Col = DataTable.Col<Event>;

export function EventList() {
  const t = useT();
  const format = useFormat();
  const { data: categories = [] } = useCategories();
  const shown = (key: string, value: unknown) =>
    key.endsWith('_id')
      ? (categories.find(({ id }) => id === value)?.name ?? String(value).slice(0, 8))
      : String(value);
  const details = ({ note, data }: Event) =>
    note ??
    Object.entries(data ?? {})
      .flatMap(([key, value]) =>
        value === null ? [] : `${key.replace(/_id$/, '').replaceAll('_', ' ')}: ${shown(key, value)}`,
      )
      .join(', ');
  const wrap = { overflowWrap: 'anywhere', minWidth: { sm: 160 } };

  return (
    <RecordList perPage={50} sort={{ field: 'at', order: 'DESC' }}>
      <PageHeader title={t('quality.audit.title')} subtitle={t('quality.audit.subtitle')}>
        <ExportCsvButton />
      </PageHeader>
      <Card>
        <EventFilters />
        <RecordTable<Event> failure={{ message: 'quality.audit.failed' }}>
          <Col
            label="quality.audit.time"
            source="at"
            sx={{ whiteSpace: 'nowrap' }}
            render={({ at }) => format.dateTime(at)}
          />
          <Col
            label="quality.audit.event"
            sx={{ fontWeight: 540 }}
            render={({ type }) => t(`events.${type}`)}
          />
          <Col
            label="quality.audit.actor"
            sx={wrap}
            render={({ actor }) => actor?.name ?? t('quality.audit.system')}
          />
          <Col label="quality.audit.person" sx={wrap} render={({ user }) => user?.name} />
          <Col
            label="quality.audit.recording"
            render={({ submission_id }) =>
              submission_id && <ShortId id={submission_id} to={`/content/${submission_id}`} />
            }
          />
          <Col label="quality.audit.details" sx={{ ...wrap, color: 'text.secondary' }} render={details} />
        </RecordTable>
        <Pager />
      </Card>
    </RecordList>
  );
}
