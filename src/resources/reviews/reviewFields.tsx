import { Box, Stack } from '@mui/material';
import { useRecordContext } from 'react-admin';
import type { ListedReview, Review } from '#contract/api/reviews';
import { Badge } from '../../components/Badge.tsx';
import { DecisionBadge, StatusBadge } from '../../components/badges.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { useT } from '../../i18n/index.ts';
import { ReasonField } from '../rejection-reasons/index.ts';

const useReview = () => useRecordContext<ListedReview>();

/** The content view is handed the decision, because another server may not send it with the recording. */
export const contentLink = ({ submission_id, decision, reason }: Review) => ({
  to: `/content/${submission_id}`,
  state: { decision, reason },
});

export function RecordingIdField() {
  const review = useReview();
  return review && <ShortId id={review.submission_id} {...contentLink(review)} />;
}

/** The decision, marked where it was made in bulk or by a spot check, or its recording has since been withdrawn. */
export function OutcomeField() {
  const t = useT();
  const review = useReview();
  return (
    <Stack direction="row" sx={{ gap: 0.5, py: { sm: 0.5 }, flexWrap: 'wrap' }}>
      <DecisionBadge decision={review?.decision} />
      {review?.method === 'bulk' && <Badge>{t('reviewed.inBulk')}</Badge>}
      {review?.method === 'sample' && <Badge>{t('spotChecks.bySample')}</Badge>}
      {review?.withdrawn_at && <StatusBadge status="withdrawn" />}
    </Stack>
  );
}

export function ReasonAndNotesField() {
  const review = useReview();
  if (!review?.reason && !review?.notes) return null;
  return (
    <div>
      <ReasonField source="reason" />
      <Box
        title={review.notes ?? undefined}
        sx={{
          color: 'text.secondary',
          overflowWrap: 'anywhere',
          display: '-webkit-box',
          WebkitBoxOrient: 'vertical',
          WebkitLineClamp: 2,
          overflow: 'hidden',
        }}
      >
        {review.notes}
      </Box>
    </div>
  );
}
