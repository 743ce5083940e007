import LevelIcon from '@mui/icons-material/EqualizerRounded';
import SpectrogramIcon from '@mui/icons-material/GradientRounded';
import LoopIcon from '@mui/icons-material/RepeatRounded';
import ZoomInIcon from '@mui/icons-material/ZoomInRounded';
import ZoomOutIcon from '@mui/icons-material/ZoomOutRounded';
import { IconButton, NativeSelect, Stack, ToggleButton } from '@mui/material';
import { useNotify } from 'react-admin';
import { useFormat, useT } from '../../i18n/index.ts';
import { canLevelAt } from './output.ts';
import { type Playback, speeds } from './Playback.ts';
import { playerSettings } from './playerSettings.ts';
import { usePlaybackState, usePlayerSettings } from './usePlaybackState.ts';

export const mostZoom = 16;

interface Props {
  playback: Playback;
  /** Left out where there is no picture to zoom. */
  zoom?: number;
  onZoom: (factor: number) => void;
}

const toggle = { border: 0, p: '7px', gap: 0.5, lineHeight: 1, fontVariantNumeric: 'tabular-nums' };
const named = (name: string) => ({ 'aria-label': name, title: name });

export function PlayerTools({ playback, zoom, onZoom }: Props) {
  const t = useT();
  const notify = useNotify();
  const format = useFormat();
  const { speed, loop, gainDb } = usePlaybackState(playback);
  const { levelled: wanted, spectrogram } = usePlayerSettings();
  const canLevel = canLevelAt(speed);
  const levelled = wanted && canLevel;

  return (
    <Stack direction="row" sx={{ ml: 'auto', gap: 0.5, alignItems: 'center', flexWrap: 'wrap' }}>
      {gainDb !== undefined && (
        <ToggleButton
          value="levelled"
          size="small"
          selected={levelled}
          onChange={() =>
            canLevel ? playerSettings.toggle('levelled') : notify('player.levelNeedsNormalSpeed')
          }
          {...named(t(canLevel ? 'player.level' : 'player.levelNeedsNormalSpeed'))}
          sx={toggle}
        >
          <LevelIcon fontSize="small" />
          {levelled
            ? t('player.gain', { value: `${gainDb <= -0.5 ? '−' : '+'}${format.number(Math.abs(gainDb))}` })
            : t('player.levelOff')}
        </ToggleButton>
      )}
      <ToggleButton
        value="loop"
        selected={loop}
        onChange={() => playback.setLoop(!loop)}
        {...named(t('player.loop'))}
        sx={toggle}
      >
        <LoopIcon fontSize="small" />
      </ToggleButton>
      {zoom && (
        <>
          <ToggleButton
            value="spectrogram"
            selected={spectrogram}
            onChange={() => playerSettings.toggle('spectrogram')}
            {...named(t('player.spectrogram'))}
            sx={toggle}
          >
            <SpectrogramIcon fontSize="small" />
          </ToggleButton>
          <IconButton
            size="small"
            disabled={zoom === 1}
            onClick={() => onZoom(0.5)}
            {...named(t('player.zoomOut'))}
          >
            <ZoomOutIcon />
          </IconButton>
          <IconButton
            size="small"
            disabled={zoom === mostZoom}
            onClick={() => onZoom(2)}
            {...named(t('player.zoomIn'))}
          >
            <ZoomInIcon />
          </IconButton>
        </>
      )}
      <NativeSelect
        disableUnderline
        value={speed}
        onChange={(event) => playback.setSpeed(Number(event.target.value))}
        inputProps={named(t('player.speed'))}
        sx={{
          pl: 1,
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
          '&:focus-within': { borderColor: 'primary.main' },
        }}
      >
        {speeds.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </NativeSelect>
    </Stack>
  );
}
