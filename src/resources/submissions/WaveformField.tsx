import PauseIcon from '@mui/icons-material/PauseRounded';
import PlayIcon from '@mui/icons-material/PlayArrowRounded';
import { Box, ButtonBase } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useFieldValue, useNotify } from 'react-admin';
import { Playback } from '../../components/player/Playback.ts';
import { usePlaybackState } from '../../components/player/usePlaybackState.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { audioUrlOf } from './assets.ts';

/** A row's `waveform`, which plays the recording in place. `idSource` leads to the recording's id. */
export function WaveformField({ idSource = 'id' }: { idSource?: string }) {
  const id = useFieldValue({ source: idSource });
  const peaks = useFieldValue({ source: 'waveform' });
  return peaks && <InlinePlayer key={id} id={id} peaks={peaks} />;
}

/** Nothing is fetched until it is pressed. Starting one Playback pauses any other, so one plays at a time. */
function InlinePlayer({ id, peaks }: { id: string; peaks: number[] }) {
  const t = useT();
  const notify = useNotify();
  const { call } = useConsoleData();
  const [playback] = useState(
    () =>
      new Playback({
        renew: async () => audioUrlOf(await call('GET /submission/:id/assets', { params: { id } })),
      }),
  );
  const { status, playing } = usePlaybackState(playback);
  const holder = useRef<HTMLSpanElement>(null);
  const played = useRef<SVGSVGElement>(null);

  useEffect(() => {
    holder.current?.append(playback.media);
    return () => playback.release();
  }, [playback]);

  useEffect(() => {
    if (status === 'failed') notify('player.failed', { type: 'error', id: 'player' });
  }, [status, notify]);

  useEffect(() => {
    let frame = 0;
    function paint() {
      const { currentTime, duration, ended } = playback.media;
      const share = (!ended && currentTime / duration) || 0;
      played.current?.style.setProperty('clip-path', `inset(0 ${100 - 100 * share}% 0 0)`);
      if (playing) frame = requestAnimationFrame(paint);
    }
    paint();
    return () => cancelAnimationFrame(frame);
  }, [playing, playback]);

  const Icon = playing ? PauseIcon : PlayIcon;
  const bars = {
    viewBox: `0 -1 ${peaks.length} 2`,
    preserveAspectRatio: 'none',
    children: <path d={peaks.map((peak, x) => barAt(x, Math.max(peak, 0.05))).join('')} />,
  };
  return (
    <ButtonBase
      aria-label={t(playing ? 'recordings.pause' : 'recordings.play', { id: id.slice(0, 8) })}
      onClick={(event) => {
        event.stopPropagation();
        if (status === 'ready' || playing) playback.toggle();
        else playback.playAfresh();
      }}
      sx={{ p: 0.5, m: -0.5, gap: 0.75, borderRadius: 1, '&:hover': { bgcolor: 'action.selected' } }}
    >
      <span ref={holder} hidden />
      <Icon
        sx={{
          p: 0.375,
          fontSize: 26,
          borderRadius: '50%',
          color: playing ? 'primary.contrastText' : 'primary.main',
          bgcolor: playing ? 'primary.main' : 'action.hover',
        }}
      />
      <Box
        component="span"
        aria-hidden
        sx={{
          display: 'grid',
          color: 'primary.main',
          '& svg': { gridArea: '1 / 1', width: 72, height: 26, fill: 'currentColor' },
        }}
      >
        <svg {...bars} opacity={0.45} />
        <svg {...bars} ref={played} />
      </Box>
    </ButtonBase>
  );
}

const barAt = (x: number, height: number) => `M${x} ${-height}h1v${2 * height}h-1z`;
