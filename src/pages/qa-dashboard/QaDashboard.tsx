import PlayIcon from '@mui/icons-material/PlayArrowRounded';
import { Box, Button, Card } from '@mui/material';
import { ListBase, useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import type { Submission } from '#contract/api/submissions';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { EmptyState, ErrorState, LoadingState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useOutboxState } from '../../resources/outbox/index.ts';
import { useReviewRules } from '../../resources/reviews/index.ts';
import { AssignedRow } from './AssignedRow.tsx';

// New assignments arrive while the page is open. A failure is shown in place of the rows.
const queryOptions = { refetchInterval: 30_000, onError: () => undefined };

export const QaDashboard = () => (
  <ListBase
    resource="submissions"
    filter={{ status: 'under_review', assigned_to_me: true }}
    sort={{ field: 'submitted_at', order: 'ASC' }}
    perPage={50}
    storeKey={false}
    queryOptions={queryOptions}
  >
    <Assigned />
  </ListBase>
);

function Assigned() {
  const t = useT();
  const format = useFormat();
  const { data, total, error, refetch } = useListContext<Submission>();
  const { selfFeed, showScore } = useReviewRules();
  const canStart = useBackend().has('continuous_review') && (selfFeed || !!total);
  // This has the latest unsent decision or undo for each clip.
  const unsent = new Map(useOutboxState().unsent.map(({ submission_id, kind }) => [submission_id, kind]));

  return (
    <>
      <PageHeader
        title={
          total === undefined
            ? t('dashboard.qa.title')
            : t('dashboard.qa.titleWithCount', { count: format.number(total) })
        }
        subtitle={t('dashboard.qa.subtitle')}
      >
        <ExportCsvButton />
        {canStart && (
          <Button component={Link} to="/qa/review" size="large" variant="contained" startIcon={<PlayIcon />}>
            {t('dashboard.qa.start')}
          </Button>
        )}
      </PageHeader>
      {error ? (
        <ErrorState message="submission.listFailed" error={error} announce onRetry={refetch} />
      ) : (
        <Card>
          {!data && <LoadingState />}
          {data?.length === 0 && (
            <EmptyState
              title={t('dashboard.qa.empty')}
              text={selfFeed ? t('dashboard.qa.selfFeed') : undefined}
            />
          )}
          {!!data?.length && (
            <Box
              component="ul"
              sx={{ m: 0, p: 0, listStyle: 'none', '& li + li': { borderTop: 1, borderColor: 'divider' } }}
            >
              {data.map((submission) => (
                <AssignedRow
                  key={submission.id}
                  submission={submission}
                  showScore={showScore}
                  unsent={unsent.get(submission.id) === 'decide'}
                />
              ))}
            </Box>
          )}
          <Pager hideSinglePage />
        </Card>
      )}
    </>
  );
}
