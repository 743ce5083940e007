import { Stack } from '@mui/material';
import { type ReactNode, useEffect, useReducer, useRef } from 'react';
import type { Playback } from '../../components/player/Playback.ts';
import { useBackend } from '../../dataProvider/index.ts';
import { useReviewRules } from '../../resources/reviews/index.ts';
import {
  audioUrlOf,
  betterCategory,
  ConfidencePanel,
  imagesOf,
  MediaPanel,
  MetadataPanel,
  SubmissionLayout,
} from '../../resources/submissions/index.ts';
import type { Clip } from './Clip.ts';
import { DecisionPad } from './DecisionPad.tsx';
import type { Stream } from './Stream.ts';

interface Props {
  clip: Clip;
  playback: Playback;
  stream: Stream;
  reasons: string[];
  showError: (text: string) => void;
  onUndo?: () => void;
  aside: ReactNode;
}

const topBarPx = 60;

/** Scrolls back to the player if its category's name is under the top bar. */
function reveal(player: HTMLElement) {
  const { top } = player.getBoundingClientRect();
  if (top < topBarPx - 24) player.scrollIntoView();
}

/** This is not keyed by the clip, because updating in place is several times faster than mounting again. */
export function Stage({ aside, ...props }: Props) {
  const { clip, playback } = props;
  const { detail } = clip;
  const { showScore } = useReviewRules();
  const regions = useBackend().has('regions') ? { draft: clip.regions, editable: true } : undefined;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const media = {
    playback,
    hasAudio: !!audioUrlOf(detail.assets),
    images: imagesOf(detail.assets),
    loaded: true,
    error: null,
    refetch: () => clip.renewAssets().then(redraw, redraw),
  };

  const player = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = requestAnimationFrame(() => player.current && reveal(player.current));
    return () => cancelAnimationFrame(frame);
  }, [clip]);

  return (
    <SubmissionLayout
      media={
        <div ref={player} style={{ scrollMarginTop: topBarPx + 12 }}>
          <MediaPanel submission={detail} media={media} showScore={showScore} regions={regions} shortcuts />
        </div>
      }
      decision={<DecisionPad {...props} better={showScore ? betterCategory(detail) : undefined} />}
      details={
        <Stack sx={{ gap: 2.5 }}>
          {showScore && (detail.ai_confidence !== null || !!detail.predictions?.length) && (
            <ConfidencePanel submission={detail} thresholds={[0.7, 0.3]} />
          )}
          <MetadataPanel submission={detail} />
        </Stack>
      }
      aside={aside}
    />
  );
}
