import { Box, Button, Typography } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';
import type { Review } from '#contract/api/reviews';
import { DecisionBadge, StatusBadge } from '../../components/badges.tsx';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { Panel } from '../../components/Panel.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { reasonLabel } from '../../resources/rejection-reasons/index.ts';
import { UndoButton } from '../../resources/reviews/index.ts';
import { isOpen } from '../../resources/submissions/index.ts';

export function DecisionPanel({ submission }: { submission: LoadedSubmission }) {
  const t = useT();
  const format = useFormat();
  const { state } = useLocation();
  // Where the backend does not send the review, the list that led here passed its decision along.
  const review: Partial<Review> | null = submission.review === undefined ? state : submission.review;

  if (!review?.decision)
    return (
      <Panel title={t('review.decision')} action={<StatusBadge status={submission.status} />}>
        {isOpen(submission) && (
          <>
            <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
              {t('review.undecided')}
            </Typography>
            <Button component={Link} to={`/review/${submission.id}`} replace variant="outlined">
              {t('review.reviewNow')}
            </Button>
          </>
        )}
      </Panel>
    );

  return (
    <Panel title={t('review.decision')} action={<DecisionBadge decision={review.decision} />}>
      <DescriptionList
        items={[
          [t('review.reason'), review.reason && reasonLabel(review.reason, t)],
          [t('review.storedNotes'), review.notes],
          [t('spotChecks.method.label'), review.method === 'sample' ? t('spotChecks.method.sample') : null],
          [t('reviewed.reviewer'), review.reviewer?.email],
          [t('reviewed.date'), review.reviewed_at && format.dateTime(review.reviewed_at)],
        ]}
      />
      {review.id && !submission.withdrawn_at && (
        <Box sx={{ mt: 2, '&:empty': { display: 'none' } }}>
          <UndoButton reviewId={review.id} variant="outlined" />
        </Box>
      )}
    </Panel>
  );
}
