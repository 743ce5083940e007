import { Alert, AlertTitle, Box } from '@mui/material';
import { ShortId } from './ShortId.tsx';
import { type MessageKey, useFormat, useT } from '../i18n/index.ts';

/** One submission, or a number of them with the same cause. */
export type LeftOut = { reason: string; submission_id?: string; count?: number };

interface Props {
  leftOut: LeftOut[];
  title?: MessageKey;
  onClose?: () => void;
}

/** Lists what a bulk action leaves as it was, and why. */
export function LeftOutAlert({ leftOut, title = 'queue.leftOut', onClose }: Props) {
  const t = useT();
  const format = useFormat();
  if (!leftOut.length) return null;
  return (
    <Alert severity="warning" onClose={onClose} closeText={t('common.close')} sx={{ width: '100%' }}>
      <AlertTitle>{t(title)}</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2 }}>
        {leftOut.map(({ submission_id, count, reason }) => (
          <li key={submission_id ?? reason}>
            {submission_id ? <ShortId id={submission_id} /> : `${format.number(count)} ×`} {reason}
          </li>
        ))}
      </Box>
    </Alert>
  );
}
