import { Stack } from '@mui/material';
import { type ReactNode, useMemo } from 'react';
import { modelFlags } from '#contract/constants';
import { FlagBadges } from '../../components/badges.tsx';
import { Panel } from '../../components/Panel.tsx';
import { AudioPlayer } from '../../components/player/AudioPlayer.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CategoryIcon, useCategoryName } from '../categories/index.ts';
import { type RegionDraft, RegionOverlay, RegionPanel } from '../regions/index.ts';
import { Duplicates } from './Duplicates.tsx';
import { Guidance } from './Guidance.tsx';
import { ImageStrip } from './ImageStrip.tsx';
import { Levels } from './Levels.tsx';
import { MissedRequirements } from './MissedRequirements.tsx';
import { lanesOf } from './predictions.ts';
import type { Media } from './useMedia.ts';

interface Props {
  submission: LoadedSubmission;
  media: Media;
  /** Whether what the models heard, and the flags that follow from it, may be shown. */
  showScore: boolean;
  /** The player takes its keys from the whole page. */
  shortcuts?: boolean;
  /** Left out where the server keeps no regions. `footer` is shown under their list. */
  regions?: { draft: RegionDraft; editable?: boolean; footer?: ReactNode };
}

export function MediaPanel({ submission, media, showScore, shortcuts, regions }: Props) {
  const t = useT();
  const category = useCategoryName(submission);
  const { analysis, peaks, guidance, predictions } = submission;
  const flags = submission.flags.filter((flag) => showScore || !modelFlags.some((own) => own === flag));
  const lanes = useMemo(() => lanesOf(predictions ?? [], t), [predictions, t]);

  let player = (
    <AudioPlayer
      playback={media.playback}
      peaks={peaks}
      lanes={showScore ? lanes : undefined}
      overlay={
        regions && (
          <RegionOverlay draft={regions.draft} editable={regions.editable} playback={media.playback} />
        )
      }
      duration={analysis?.duration_s}
      shortcuts={shortcuts}
    />
  );
  if (media.error)
    player = (
      <ErrorState message="submission.assetsFailed" error={media.error} announce onRetry={media.refetch} />
    );
  else if (!media.loaded && !peaks) player = <LoadingState />;
  else if (media.loaded && !media.hasAudio)
    player = <ErrorState message="submission.noAudio" onRetry={media.refetch} />;

  return (
    <Panel
      title={category.label}
      icon={<CategoryIcon name={category.name} size={36} />}
      action={
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
          <FlagBadges flags={flags} />
        </Stack>
      }
    >
      <Stack spacing={2}>
        {player}
        {regions && (
          <RegionPanel
            draft={regions.draft}
            editable={regions.editable}
            playback={media.playback}
            categoryId={submission.category_id}
          >
            {regions.footer}
          </RegionPanel>
        )}
        {analysis?.flags.includes('duplicate') && (
          <Duplicates key={submission.id} id={submission.id} analysis={analysis} />
        )}
        {analysis && <Levels analysis={analysis} />}
        {analysis && flags.includes('requirement_missed') && (
          <MissedRequirements categoryId={submission.category_id} analysis={analysis} />
        )}
        {guidance && <Guidance text={guidance} />}
        {media.images.length > 0 && (
          <ImageStrip key={`images ${submission.id}`} images={media.images} onRenew={media.refetch} />
        )}
      </Stack>
    </Panel>
  );
}
