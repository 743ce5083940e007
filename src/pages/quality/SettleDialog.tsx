import { Box, Button, Stack, Typography } from '@mui/material';
import type { Disagreement } from '#contract/api/checks';
import type { Review } from '#contract/api/reviews';
import type { RejectionReason } from '#contract/constants';
import type { Region } from '#contract/regions';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { type LoadedSubmission, useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { displayName } from '../../resources/categories/index.ts';
import { RegionSummary, useRegionDraft } from '../../resources/regions/index.ts';
import { type Media, MediaPanel, useMedia } from '../../resources/submissions/index.ts';
import { Opinion } from './Opinion.tsx';

/** The waveform shows the recording's own regions, which are the first reviewer's. */
function Recording({ submission, media }: { submission: LoadedSubmission; media: Media }) {
  const draft = useRegionDraft(submission);
  return <MediaPanel showScore submission={submission} media={media} regions={draft && { draft }} />;
}

export function SettleDialog({
  disagreement: { id, submission_id, filed_category, first, second, second_regions },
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

  const effect = t('quality.disagreements.effect', { category: displayName(filed_category.name, t) });
  const marked = !!(data?.regions?.length || second_regions?.length);
  const side = (review: Review, regions: Region[] | undefined, title: string, label: string) => (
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
        {!!regions?.length && <RegionSummary regions={regions} />}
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
      text={marked ? `${effect} ${t('regions.settling')}` : effect}
      onClose={onClose}
    >
      {data && <Recording submission={data} media={media} />}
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
        {side(first, data?.regions, t('quality.disagreements.first'), t('quality.disagreements.uphold'))}
        {side(second, second_regions, t('quality.disagreements.second'), t('quality.disagreements.overturn'))}
      </Stack>
    </ActionDialog>
  );
}
