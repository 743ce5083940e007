import PauseIcon from '@mui/icons-material/PauseRounded';
import PlayIcon from '@mui/icons-material/PlayArrowRounded';
import ReplayIcon from '@mui/icons-material/ReplayRounded';
import { Box, CircularProgress, Fab, IconButton, Stack, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useFormat, useT } from '../../i18n/index.ts';
import { ErrorState } from '../states.tsx';
import { useKeys } from '../useKeys.ts';
import type { Lane } from './Lanes.tsx';
import type { Playback } from './Playback.ts';
import { playerSettings } from './playerSettings.ts';
import { mostZoom, PlayerTools } from './PlayerTools.tsx';
import { Timeline } from './Timeline.tsx';
import { usePlaybackState, usePlaybackTime } from './usePlaybackState.ts';

interface Props {
  playback: Playback;
  peaks?: number[];
  lanes?: Lane[];
  /** Lies over the waveform, and is as wide as it at every zoom. */
  overlay?: ReactNode;
  /** The measured length. Browsers misjudge some files, so theirs is only the fallback. */
  duration?: number;
  /** Takes its keys from the whole page, not only while it has the focus. */
  shortcuts?: boolean;
}

/** A step that is fine enough to find the edge of a sound. */
const nudgeSeconds = 0.05;

export function AudioPlayer({ playback, peaks, lanes, overlay, duration: measured, shortcuts }: Props) {
  const t = useT();
  const { status, playing, loop, duration: reported } = usePlaybackState(playback);
  const duration = measured ?? reported ?? 0;
  const [zoom, setZoom] = useState(1);
  const zoomBy = (factor: number) => setZoom(Math.max(1, Math.min(mostZoom, zoom * factor)));

  useKeys(
    shortcuts
      ? {
          ' ': status === 'failed' ? () => playback.playAfresh() : playback.toggle,
          r: playback.replay,
          ArrowLeft: () => playback.step(-1, duration),
          ArrowRight: () => playback.step(1, duration),
          ',': () => playback.seek(playback.media.currentTime - nudgeSeconds),
          '.': () => playback.seek(playback.media.currentTime + nudgeSeconds),
          ArrowDown: () => playback.stepSpeed(-1),
          ArrowUp: () => playback.stepSpeed(1),
          l: () => playback.setLoop(!loop),
          v: () => playerSettings.toggle('levelled'),
          '-': () => zoomBy(0.5),
          '+': () => zoomBy(2),
          '=': () => zoomBy(2),
        }
      : {},
  );

  // In the page, the element is within reach of media keys and of extensions.
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    holder.current?.append(playback.media);
    return () => playback.media.remove();
  }, [playback]);

  return (
    <div>
      <div ref={holder} hidden />
      {status === 'failed' ? (
        <ErrorState message="player.failed" onRetry={playback.retry} />
      ) : (
        <>
          <Box sx={{ p: 1.5, borderRadius: 1.25, bgcolor: 'background.default' }}>
            <Timeline
              playback={playback}
              peaks={peaks}
              lanes={lanes}
              overlay={overlay}
              duration={duration}
              zoom={zoom}
            />
          </Box>
          <Stack
            data-repeatable
            direction="row"
            sx={{ mt: 2, gap: 1, alignItems: 'center', flexWrap: 'wrap' }}
          >
            <Fab
              color="primary"
              size="medium"
              aria-label={t(playing ? 'player.pause' : 'player.play')}
              onClick={playback.toggle}
              sx={{ boxShadow: 'none', zIndex: 0, flexShrink: 0 }}
            >
              {status === 'loading' ? (
                <CircularProgress size={20} color="inherit" aria-hidden />
              ) : playing ? (
                <PauseIcon />
              ) : (
                <PlayIcon />
              )}
            </Fab>
            <IconButton aria-label={t('player.replay')} title={t('player.replay')} onClick={playback.replay}>
              <ReplayIcon />
            </IconButton>
            <Clock playback={playback} duration={duration} />
            <PlayerTools playback={playback} zoom={peaks?.length ? zoom : undefined} onZoom={zoomBy} />
          </Stack>
        </>
      )}
    </div>
  );
}

function Clock({ playback, duration }: { playback: Playback; duration: number }) {
  const format = useFormat();
  const time = usePlaybackTime(playback);
  return (
    <Typography variant="body2" color="textSecondary" sx={{ fontVariantNumeric: 'tabular-nums' }}>
      {format.clock(duration ? Math.min(time, duration) : time)} / {format.clock(duration)}
    </Typography>
  );
}
