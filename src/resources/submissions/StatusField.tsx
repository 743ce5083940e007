import { Stack } from '@mui/material';
import { useRecordContext } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { FlagBadges, StatusBadge } from '../../components/badges.tsx';
import { HeldField } from '../spot-checks/index.ts';

/** A recording that was withdrawn after its decision keeps that status, so it shows both. */
export function StatusField({ withFlags }: { withFlags?: boolean }) {
  const submission = useRecordContext<Submission>();
  if (!submission) return null;
  return (
    <Stack direction="row" sx={{ gap: 0.5, py: { sm: 0.5 }, flexWrap: 'wrap' }}>
      <StatusBadge status={submission.status} />
      {submission.withdrawn_at && submission.status !== 'withdrawn' && <StatusBadge status="withdrawn" />}
      <HeldField />
      {withFlags && <FlagBadges flags={submission.flags} />}
    </Stack>
  );
}
