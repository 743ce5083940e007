import LinkIcon from '@mui/icons-material/LinkOutlined';
import { Button } from '@mui/material';
import { DataTable, useRecordContext } from 'react-admin';
import type { Reviewer } from '#contract/api/users';
import { Badge } from '../../components/Badge.tsx';
import { RowActions } from '../../components/buttons/index.ts';
import { CountField, IdField, NameField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { AddReviewerForm } from './AddReviewerForm.tsx';
import { AvailabilityButton } from './AvailabilityButton.tsx';
import { useSignInLink } from './useSignInLink.tsx';

const openWorkOf = ({ id }: Reviewer) => recordingsLink({ status: 'under_review', reviewer_id: id });

export function ReviewerList() {
  const t = useT();
  const counted = useBackend().has('back_office');
  return (
    <RecordList title="reviewers.title" subtitle="reviewers.subtitle" top={<AddReviewerForm />} perPage={100}>
      <RecordTable
        failure={{ message: 'queue.reviewersFailed', announce: true }}
        empty={<EmptyState title={t('reviewers.empty')} text={t('reviewers.emptyHint')} />}
      >
        <DataTable.Col source="email" label="users.email" field={NameField} />
        <DataTable.Col source="id" label="reviewers.databaseId" field={IdField} />
        {counted && (
          <DataTable.Col label="reviewers.openLoad">
            <CountField source="open_count" link={openWorkOf} />
          </DataTable.Col>
        )}
        <DataTable.Col label="submission.status" sx={{ width: { sm: 140 } }} field={AvailabilityField} />
        <DataTable.Col label="common.actions" align="right" field={ReviewerActions} />
      </RecordTable>
    </RecordList>
  );
}

function AvailabilityField() {
  const t = useT();
  const available = useRecordContext<Reviewer>()?.qa_reviewer_info?.is_available;
  return (
    <Badge tone={available ? 'success' : 'neutral'}>
      {t(available ? 'reviewers.available' : 'reviewers.unavailable')}
    </Badge>
  );
}

function ReviewerActions() {
  const t = useT();
  const reviewer = useRecordContext() as Reviewer;
  const link = useSignInLink(reviewer);
  return (
    <RowActions>
      {link.offered && (
        <Button size="small" startIcon={<LinkIcon />} onClick={link.make} sx={{ px: 1 }}>
          {t('users.link.action')}
        </Button>
      )}
      <AvailabilityButton reviewer={reviewer} />
      {link.dialog}
    </RowActions>
  );
}
