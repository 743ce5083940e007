import { useEffect, useState } from 'react';
import { drawnUpToSeconds, loadSpectrum, cachedSpectrum } from './loadSpectrum.ts';
import type { Playback } from './Playback.ts';
import { usePlaybackState } from './usePlaybackState.ts';

/** Lets the sound start before the processor is given other work. */
const headStartMs = 150;

export type SpectrumState = ReturnType<typeof useSpectrum>;

export function useSpectrum(playback: Playback, duration: number, shown: boolean) {
  const { status } = usePlaybackState(playback);
  const [last, setLast] = useState<{ playback: Playback; step: 'asked' | 'done' | 'failed' }>();
  const step = last?.playback === playback ? last.step : undefined;
  const spectrum = cachedSpectrum(playback);
  const held = duration > drawnUpToSeconds && !step;
  const due = shown && !spectrum && !held && step !== 'failed' && status === 'ready';

  useEffect(() => {
    if (!due) return;
    let current = true;
    const settle = (outcome: 'done' | 'failed') => () => current && setLast({ playback, step: outcome });
    const timer = setTimeout(
      () => loadSpectrum(playback).then(settle('done'), settle('failed')),
      headStartMs,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [due, playback]);

  return { spectrum, held, failed: step === 'failed', request: () => setLast({ playback, step: 'asked' }) };
}
