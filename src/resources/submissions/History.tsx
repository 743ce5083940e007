import { Box, Typography } from '@mui/material';
import type { Event } from '#contract/api/events';
import { decisions } from '#contract/constants';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName, useCategories } from '../categories/index.ts';

export const History = ({ events }: { events: Event[] }) => (
  <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
    {events.map((event) => (
      <HistoryItem key={event.id} event={event} />
    ))}
  </Box>
);

function HistoryItem({ event: { type, user, actor, at, data, note } }: { event: Event }) {
  const t = useT();
  const time = useFormat().dateTime(at);
  const categories = useCategories().data;
  const [from, to] = [data?.from_category_id, data?.category_id].map(
    (wanted) => categories?.find(({ id }) => id === wanted)?.name,
  );
  const decision = decisions.find((candidate) => candidate === data?.decision);

  let text = t(`events.${type}`);
  if (type === 'assigned' && user) text = t('submission.history.assigned', { user: user.name });
  else if (type === 'moved' && from && to)
    text = t('submission.history.moved', { from: displayName(from, t), to: displayName(to, t) });
  else if (decision)
    text = t(
      type === 'check_answered' || type === 'disagreement_settled'
        ? 'submission.history.as'
        : 'submission.history.was',
      {
        event: text,
        decision: t(`review.decisions.${decision}`),
      },
    );

  return (
    <Box
      component="li"
      sx={{ py: 0.5, pl: 1.5, borderLeft: 2, borderColor: 'divider', overflowWrap: 'anywhere' }}
    >
      <Typography variant="body2">{text}</Typography>
      {note && (
        <Typography variant="body2" sx={{ fontStyle: 'italic', whiteSpace: 'pre-wrap' }}>
          {note}
        </Typography>
      )}
      <Typography variant="caption" color="textSecondary">
        {actor ? t('submission.admin.by', { time, actor: actor.name }) : time}
      </Typography>
    </Box>
  );
}
