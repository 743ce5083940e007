import { DataTable, useRecordContext } from 'react-admin';
import type { Reason } from '#contract/api/reasons';
import { Badge } from '../../components/Badge.tsx';
import { AddButton, ArchivableRowActions } from '../../components/buttons/index.ts';
import { ArchivedField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { useT } from '../../i18n/index.ts';
import { ReasonField } from './reasonInputs.tsx';

export const RejectionReasonList = () => (
  <RecordList
    title="rejectionReasons.title"
    subtitle="rejectionReasons.subtitle"
    actions={<AddButton label="rejectionReasons.add" />}
    perPage={50}
  >
    <RecordTable<Reason> rowClick={(_id, _resource, { built_in }) => !built_in && 'edit'}>
      <DataTable.Col source="name" label="forms.name" sx={{ overflowWrap: 'anywhere' }} field={ReasonField} />
      <DataTable.Col source="archived" label="submission.status" field={ArchivedField} />
      <DataTable.Col label="common.actions" align="right" field={ReasonActions} />
    </RecordTable>
  </RecordList>
);

function ReasonActions() {
  const t = useT();
  return useRecordContext<Reason>()?.built_in ? (
    <Badge>{t('rejectionReasons.builtIn')}</Badge>
  ) : (
    <ArchivableRowActions />
  );
}
