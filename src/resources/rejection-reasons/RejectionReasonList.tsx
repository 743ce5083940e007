import { DataTable, useRecordContext } from 'react-admin';
import type { Reason } from '#contract/api/reasons';
import { Badge } from '../../components/Badge.tsx';
import {
  AddButton,
  ArchiveRowButton,
  DeleteRowButton,
  EditRowButton,
  RowActions,
} from '../../components/buttons/index.ts';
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
    <RecordTable<Reason> rowClick={(_id, _resource, { built_in, used }) => !built_in && !used && 'edit'}>
      <DataTable.Col source="name" label="forms.name" sx={{ overflowWrap: 'anywhere' }} field={ReasonField} />
      <DataTable.Col source="archived" label="submission.status" field={ArchivedField} />
      <DataTable.Col label="common.actions" align="right" field={ReasonActions} />
    </RecordTable>
  </RecordList>
);

function ReasonActions() {
  const t = useT();
  const reason = useRecordContext<Reason>();
  if (reason?.built_in) return <Badge>{t('rejectionReasons.builtIn')}</Badge>;
  return (
    <RowActions>
      {!reason?.used && <DeleteRowButton />}
      <ArchiveRowButton />
      {!reason?.used && <EditRowButton />}
    </RowActions>
  );
}
