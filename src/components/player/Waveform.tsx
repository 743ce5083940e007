import { useTheme } from '@mui/material';
import { useEffect, useRef } from 'react';
import WaveSurfer from 'wavesurfer.js';

/** Only draws. Wavesurfer is not given the audio, so it can neither fetch it again nor disturb its loading. */
export function Waveform({ peaks, duration }: { peaks: number[] | Float32Array; duration: number }) {
  const container = useRef<HTMLDivElement>(null);
  const wave = useRef<WaveSurfer>(undefined);
  const colour = useTheme().palette.primary.main;

  // One instance draws clip after clip.
  useEffect(() => {
    if (!container.current) return;
    const created = (wave.current = WaveSurfer.create({
      container: container.current,
      interact: false,
      height: 'auto',
      barWidth: 3,
      barGap: 2,
      barRadius: 3,
      barMinHeight: 2,
      barHeight: 0.92,
      cursorWidth: 0,
    }));
    return () => created.destroy();
  }, []);

  useEffect(() => wave.current?.setOptions({ waveColor: colour }), [colour]);
  useEffect(() => {
    // New peaks are only stored by setOptions, which goes on drawing the old ones.
    wave.current?.setOptions({ peaks: [peaks], duration });
    const data = wave.current?.getDecodedData();
    if (data) void wave.current?.getRenderer().render(data);
  }, [peaks, duration]);

  return <div ref={container} aria-hidden style={{ height: '100%', width: '100%', pointerEvents: 'none' }} />;
}
