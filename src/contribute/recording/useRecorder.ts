import { useEffect, useRef, useState } from 'react';
import { peakOf } from '#contract/audio/levels';
import { concatenate } from '#contract/audio/samples';
import { openMicrophone } from './microphone.ts';
import { type Take, takeOfSamples } from './take.ts';

const METER_SECONDS = 0.06;

type State =
  | { name: 'idle' | 'opening' | 'denied' | 'failed' }
  /** `peak` is that of the last moment, where 1 is full scale. */
  | { name: 'recording'; seconds: number; peak: number };

/** Records one take. It ends by itself after `maxSeconds`, and when its screen or the page is left. */
export function useRecorder(maxSeconds: number, onTake: (take: Take) => void) {
  const [state, setState] = useState<State>({ name: 'idle' });
  const finish = useRef<() => void>(undefined);
  const stop = () => finish.current?.();

  useEffect(() => {
    // A phone stops giving a hidden page any sound, which would leave a gap in the take.
    const stopWhenHidden = () => document.hidden && finish.current?.();
    document.addEventListener('visibilitychange', stopWhenHidden);
    return () => {
      document.removeEventListener('visibilitychange', stopWhenHidden);
      finish.current?.();
    };
  }, []);

  async function start() {
    if (finish.current) return;
    const blocks: Float32Array[] = [];
    const heard = { frames: 0, rate: 0, peak: 0, shownAt: 0 };
    let isOver = false;
    let close: (() => void) | undefined;
    function end(name: 'idle' | 'denied' | 'failed' = 'idle') {
      if (isOver) return;
      isOver = true;
      finish.current = undefined;
      close?.();
      setState({ name });
      if (heard.frames) onTake(takeOfSamples(concatenate(blocks), heard.rate));
    }
    function onSamples(samples: Float32Array, rate: number) {
      if (isOver) return;
      const block = samples.subarray(0, Math.floor(maxSeconds * rate) - heard.frames);
      blocks.push(block);
      Object.assign(heard, {
        rate,
        frames: heard.frames + block.length,
        peak: Math.max(heard.peak, peakOf(block)),
      });
      const seconds = heard.frames / rate;
      if (block.length < samples.length) return end();
      if (seconds - heard.shownAt < METER_SECONDS) return;
      setState({ name: 'recording', seconds, peak: heard.peak });
      Object.assign(heard, { peak: 0, shownAt: seconds });
    }

    finish.current = end;
    setState({ name: 'opening' });
    try {
      close = await openMicrophone({ onSamples, onEnded: () => end() });
      if (isOver) close();
    } catch (error) {
      end(error instanceof DOMException && error.name === 'NotAllowedError' ? 'denied' : 'failed');
    }
  }

  return { state, start, stop };
}
