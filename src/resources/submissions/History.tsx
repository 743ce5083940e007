import { Box, Typography } from '@mui/material';
import type { Event } from '#contract/api/events';
import { useFormat, useT } from '../../i18n/index.ts';
import { useEventText } from '../events/index.ts';

export function History({ events }: { events: Event[] }) {
  const t = useT();
  const format = useFormat();
  const textOf = useEventText();
  return (
    <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {events.map((event) => {
        const time = format.dateTime(event.at);
        return (
          <Box
            key={event.id}
            component="li"
            sx={{ py: 0.5, pl: 1.5, borderLeft: 2, borderColor: 'divider', overflowWrap: 'anywhere' }}
          >
            <Typography variant="body2">{textOf(event)}</Typography>
            <Typography variant="caption" color="textSecondary">
              {event.actor ? t('submission.admin.by', { time, actor: event.actor.name }) : time}
            </Typography>
          </Box>
        );
      })}
    </Box>
  );
}
