import LinkIcon from '@mui/icons-material/LinkOutlined';
import { Button, Card } from '@mui/material';
import { DataTable } from 'react-admin';
import type { Reviewer } from '#contract/api/users';
import { Badge } from '../../components/Badge.tsx';
import { Count } from '../../components/Count.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { RowActions } from '../../components/rowActions.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { AddReviewerForm } from './AddReviewerForm.tsx';
import { AvailabilityButton } from './AvailabilityButton.tsx';
import { useSignInLink } from './useSignInLink.tsx';

const Col = DataTable.Col<Reviewer>;

export function ReviewerList() {
  const t = useT();
  const counted = useBackend().has('back_office');
  return (
    <RecordList perPage={100}>
      <PageHeader title={t('reviewers.title')} subtitle={t('reviewers.subtitle')}>
        <ExportCsvButton />
      </PageHeader>
      <Card>
        <AddReviewerForm />
        <RecordTable<Reviewer>
          failure={{ message: 'queue.reviewersFailed', announce: true }}
          empty={<EmptyState title={t('reviewers.empty')} text={t('reviewers.emptyHint')} />}
        >
          <Col label="users.email" source="email" disableSort sx={{ overflowWrap: 'anywhere' }} />
          <Col label="reviewers.databaseId" render={({ id }) => <ShortId id={id} />} />
          {counted && (
            <Col
              label="reviewers.openLoad"
              render={({ id, open_count }) => (
                <Count value={open_count} to={recordingsLink({ status: 'under_review', reviewer_id: id })} />
              )}
            />
          )}
          <Col
            label="submission.status"
            sx={{ width: { sm: 140 } }}
            render={({ qa_reviewer_info: info }) => (
              <Badge tone={info?.is_available ? 'success' : 'neutral'}>
                {t(info?.is_available ? 'reviewers.available' : 'reviewers.unavailable')}
              </Badge>
            )}
          />
          <Col label="common.actions" align="right" render={(reviewer) => <Actions reviewer={reviewer} />} />
        </RecordTable>
        <Pager hideSinglePage />
      </Card>
    </RecordList>
  );
}

function Actions({ reviewer }: { reviewer: Reviewer }) {
  const t = useT();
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
