import { Box, Button, Stack, Typography } from '@mui/material';
import type { Disagreement } from '#contract/api/checks';
import type { Review } from '#contract/api/reviews';
import type { RejectionReason } from '#contract/constants';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { displayName } from '../../resources/categories/index.ts';
import { MediaPanel, useMedia } from '../../resources/submissions/index.ts';
import { Opinion } from './Opinion.tsx';

export function SettleDialog({
  disagreement: { id, submission_id, filed_category, first, second },
  onClose,
}: {
  disagreement: Disagreement;
  onClose: () => void;
}) {
  const t = useT();
  const { call } = useConsoleData();
  const { data, error, refetch } = useApiQuery('GET /submission/:id', { params: { id: submission_id } });
  const media = useMedia(data ?? { id: submission_id });
  const settle = useCommand(
    ({ decision, reason, notes, category }: Review) =>
      call('POST /admin/disagreements/:id/settle', {
        params: { id },
        body: {
          decision,
          notes,
          reason: reason as RejectionReason | null,
          category_id: decision === 'approve' ? category.id : null,
        },
      }),
    {
      failure: 'quality.disagreements.settleFailed',
      success: () => t('quality.disagreements.done'),
      onDone: onClose,
    },
  );

  const side = (review: Review, title: string, label: string) => (
    <Stack
      sx={{
        flex: 1,
        p: 2,
        gap: 1,
        borderRadius: 1.25,
        bgcolor: 'background.default',
        justifyContent: 'space-between',
      }}
    >
      <Box>
        <Typography variant="h3">{title}</Typography>
        <Opinion {...review} filedIn={filed_category} />
      </Box>
      <Button variant="outlined" disabled={settle.isPending} onClick={() => settle.mutate(review)}>
        {label}
      </Button>
    </Stack>
  );
  return (
    <ActionDialog
      size="md"
      title={t('quality.disagreements.title')}
      text={t('quality.disagreements.effect', { category: displayName(filed_category.name, t) })}
      onClose={onClose}
    >
      {data && <MediaPanel showScore submission={data} media={media} />}
      {!data &&
        (error ? (
          <ErrorState message="submission.loadFailed" error={error} onRetry={refetch} />
        ) : (
          <LoadingState />
        ))}
      {/* Side by side, the two choices stay in view while the player scrolls. */}
      <Stack
        direction={{ sm: 'row' }}
        sx={{
          gap: 2,
          position: { sm: 'sticky' },
          bottom: -20,
          zIndex: 3,
          py: { sm: 1 },
          bgcolor: 'background.paper',
        }}
      >
        {side(first, t('quality.disagreements.first'), t('quality.disagreements.uphold'))}
        {side(second, t('quality.disagreements.second'), t('quality.disagreements.overturn'))}
      </Stack>
    </ActionDialog>
  );
}
