import { Box } from '@mui/material';
import { type RefObject, useEffect, useRef } from 'react';
import type { Playback } from './Playback.ts';
import { useMediaElement } from './usePlaybackState.ts';

interface Props {
  playback: Playback;
  duration: number;
  zoom: number;
  /** Scrolled to keep the playhead in view. */
  viewport: RefObject<HTMLElement | null>;
}

const stepsPerSecond = 30;
const events = ['playing', 'pause', 'waiting', 'seeking', 'timeupdate', 'ratechange', 'emptied'];

/**
 * Moved by an animation that follows the media clock, so that playing costs the main thread no frames. It is only
 * a line: without a GPU, moving anything larger takes the time that the next clip needs to start.
 */
export function Playhead({ playback, duration, zoom, viewport }: Props) {
  const media = useMediaElement(playback);
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!layer.current) return;
    const length = 1000 * duration;
    const glide = layer.current.animate(
      { transform: ['translateX(0)', 'translateX(calc(100% - 2px))'] },
      { duration: length, fill: 'both', easing: `steps(${Math.ceil(duration * stepsPerSecond) || 1})` },
    );

    function follow() {
      const time = Math.min(1000 * media.currentTime, length);
      const moving = !media.paused && media.readyState >= media.HAVE_FUTURE_DATA && time < length;
      glide.playbackRate = media.playbackRate;
      if (!moving || Math.abs(Number(glide.currentTime) - time) > 20) glide.currentTime = time;
      if (moving) glide.play();
      else glide.pause();

      const view = viewport.current;
      if (zoom === 1 || !view) return;
      // It turns the page instead of scrolling along, so that the picture holds still under the pointer.
      const x = (time / length) * view.scrollWidth;
      if (x < view.scrollLeft || x > view.scrollLeft + view.clientWidth)
        view.scrollTo({ left: x - view.clientWidth / 10 });
    }

    follow();
    for (const event of events) media.addEventListener(event, follow);
    return () => {
      for (const event of events) media.removeEventListener(event, follow);
      glide.cancel();
    };
  }, [media, duration, zoom, viewport]);

  return (
    <Box ref={layer} sx={{ position: 'absolute', inset: 0, pointerEvents: 'none' }}>
      <Box sx={{ width: 2, height: '100%', bgcolor: 'warning.light' }} />
    </Box>
  );
}
