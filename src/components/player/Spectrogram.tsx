import { Box, Button, Stack } from '@mui/material';
import { useEffect, useRef } from 'react';
import { useT } from '../../i18n/index.ts';
import { heightOf, rows, type Spectrum } from './spectrum.ts';
import type { SpectrumState } from './useSpectrum.ts';

const spectrogramHeight = { xs: 88, sm: 136 };

/** From weakest to strongest. Lightness rises all the way, so it reads without telling hues apart. */
const ramp = [
  [9, 20, 26],
  [18, 48, 74],
  [14, 110, 116],
  [72, 190, 160],
  [236, 224, 130],
  [255, 252, 236],
];

const colours = new Uint32Array(
  Uint8ClampedArray.from({ length: 256 * 4 }, (_, n) => {
    const place = ((n >> 2) / 256) * (ramp.length - 1);
    const [low = 255, high = 255] = [0, 1].map((next) => ramp[Math.floor(place) + next]?.[n % 4]);
    return low + (high - low) * (place % 1);
  }).buffer,
);

export function Spectrogram({ spectrum }: { spectrum?: Spectrum }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.canvas.width = spectrum?.columns ?? 1;
    if (!spectrum) return;
    const { cells, columns } = spectrum;
    const image = context.createImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let n = 0; n < cells.length; n++) pixels[n] = colours[cells[n] as number] as number;
    context.putImageData(image, 0, 0);
  }, [spectrum]);

  return (
    <Box
      component="canvas"
      ref={canvas}
      height={rows}
      aria-hidden
      sx={{
        display: 'block',
        width: '100%',
        height: spectrogramHeight,
        bgcolor: '#09141a',
        borderRadius: 0.75,
      }}
    />
  );
}

/** Lies over the picture and stays put when that scrolls: the frequency scale, or why there is no picture. */
export function SpectrogramLegend({ spectrum, held, failed, request }: SpectrumState) {
  const t = useT();
  return (
    <Stack
      sx={{
        position: 'absolute',
        inset: '0 0 auto',
        height: spectrogramHeight,
        alignItems: 'center',
        justifyContent: 'center',
        pointerEvents: 'none',
        color: '#e6eeef',
        '& span': { position: 'absolute', left: 4, px: 0.5, fontSize: 10, borderRadius: 0.5 },
      }}
    >
      {spectrum &&
        [1, 4, 10].map((value) => (
          <span
            key={value}
            aria-hidden
            style={{ bottom: `calc(${100 * heightOf(1000 * value)}% - 7px)`, background: '#09141ab8' }}
          >
            {t('player.kilohertz', { value })}
          </span>
        ))}
      {!spectrum && (held || failed) && (
        <Button
          size="small"
          color="inherit"
          onClick={request}
          sx={{ pointerEvents: 'auto', whiteSpace: 'normal', bgcolor: '#1c2c33' }}
        >
          {t(failed ? 'player.spectrogramFailed' : 'player.drawSpectrogram')}
        </Button>
      )}
    </Stack>
  );
}
