import { Box, LinearProgress } from '@mui/material';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { useFormat, useT } from '../../i18n/index.ts';
import { type Lane, Lanes } from './Lanes.tsx';
import type { Playback } from './Playback.ts';
import { Playhead } from './Playhead.tsx';
import { Spectrogram, SpectrogramLegend } from './Spectrogram.tsx';
import { TimeAxis } from './TimeAxis.tsx';
import { usePlaybackTime, usePlayerSettings } from './usePlaybackState.ts';
import { useSpectrum } from './useSpectrum.ts';
import { Waveform } from './Waveform.tsx';

interface Props {
  playback: Playback;
  peaks?: number[];
  lanes?: Lane[];
  overlay?: ReactNode;
  duration: number;
  zoom: number;
}

/** Seeks by click, drag and keys. Without peaks it is a plain bar, because a flat waveform would mean silence. */
export function Timeline({ playback, peaks, lanes, overlay, duration, zoom }: Props) {
  const viewport = useRef<HTMLDivElement>(null);
  const drawn = peaks?.length && duration ? peaks : undefined;
  const { spectrogram } = usePlayerSettings();
  const picture = useSpectrum(playback, duration, !!drawn && (spectrogram || zoom > 1));
  const height = spectrogram ? { xs: 64, sm: 96 } : { xs: 104, sm: 152 };

  return (
    <Box sx={{ position: 'relative' }}>
      <Box
        ref={viewport}
        sx={{
          overflowX: zoom > 1 ? 'auto' : 'hidden',
          scrollbarWidth: 'thin',
          borderRadius: 0.75,
          '&:has(:focus-visible)': { outline: 2, outlineColor: 'primary.main', outlineOffset: 2 },
        }}
      >
        <Seeker playback={playback} duration={duration} zoom={zoom}>
          {drawn ? (
            <>
              {spectrogram && <Spectrogram spectrum={picture.spectrum} />}
              <Box sx={{ height, position: 'relative', isolation: 'isolate' }}>
                <Waveform peaks={(zoom > 1 && picture.spectrum?.envelope) || drawn} duration={duration} />
                {overlay}
              </Box>
              {!!lanes?.length && <Lanes lanes={lanes} duration={duration} />}
              <TimeAxis duration={duration} />
              <Playhead playback={playback} duration={duration} zoom={zoom} viewport={viewport} />
            </>
          ) : (
            <Bar playback={playback} duration={duration} />
          )}
        </Seeker>
      </Box>
      {drawn && spectrogram && <SpectrogramLegend {...picture} />}
    </Box>
  );
}

function Bar({ playback, duration }: Pick<Props, 'playback' | 'duration'>) {
  const time = Math.min(usePlaybackTime(playback), duration);
  return (
    <LinearProgress
      aria-hidden
      variant="determinate"
      value={duration ? (100 * time) / duration : 0}
      sx={{ my: 2 }}
    />
  );
}

function Seeker({ playback, duration, zoom, children }: Omit<Props, 'peaks'> & { children: ReactNode }) {
  const t = useT();
  const format = useFormat();
  const time = Math.min(usePlaybackTime(playback), duration);

  function seekToPointer({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    playback.seek(((clientX - left) / width) * duration);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const to = { Home: 0, End: duration }[event.key];
    if (direction) playback.step(direction, duration);
    else if (to !== undefined) playback.seek(to);
    else if (event.key !== ' ') return;
    else if (!event.repeat) playback.toggle();
    event.preventDefault();
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={t('player.position')}
      aria-valuemin={0}
      aria-valuemax={duration}
      aria-valuenow={time}
      aria-valuetext={t('player.positionOf', { time: format.clock(time), duration: format.clock(duration) })}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        seekToPointer(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && seekToPointer(event)
      }
      style={{
        position: 'relative',
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 6,
        width: `${100 * zoom}%`,
        overflow: 'hidden',
        cursor: 'pointer',
        outline: 0,
        touchAction: zoom > 1 ? 'pan-x pan-y' : 'pan-y',
      }}
    >
      {children}
    </div>
  );
}
