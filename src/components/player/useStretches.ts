import { useEffect, useState } from 'react';
import type { Stretch } from '#contract/regions';
import type { Playback } from './Playback.ts';
import { useMediaElement, usePlaybackState } from './usePlaybackState.ts';

/** The element reports its time only four times a second, which is too seldom to stop at an edge. */
const pollMs = 8;
/** A seek can land this much before the time that was asked for. */
const seekSlackS = 0.05;

/**
 * Plays the stretches in `silenced` as silence. It returns a function that plays one stretch and then pauses. That
 * stretch is always heard, so that someone can check what a mute hides.
 */
export function useStretches(playback: Playback, silenced: Stretch[]) {
  const media = useMediaElement(playback);
  const { playing } = usePlaybackState(playback);
  const [asked, setAsked] = useState<Stretch & { playback: Playback }>();
  if (asked && (!playing || asked.playback !== playback)) setAsked(undefined);

  useEffect(() => {
    if (!playing || (!asked && !silenced.length)) return;
    const setMuted = (muted: boolean) => Object.assign(media, { muted });

    function follow() {
      const time = media.currentTime;
      if (!asked) return setMuted(silenced.some(({ start_s, end_s }) => start_s <= time && time < end_s));
      // It has reached the end, or else someone has sought elsewhere and listens on from there.
      if (time >= asked.end_s && !media.seeking) playback.pause();
      else if (time >= asked.end_s || time < asked.start_s - seekSlackS) setAsked(undefined);
    }
    follow();
    const poll = setInterval(follow, pollMs);
    media.addEventListener('seeking', follow);
    return () => {
      clearInterval(poll);
      media.removeEventListener('seeking', follow);
      setMuted(false);
    };
  }, [playback, media, playing, asked, silenced]);

  return ({ start_s, end_s }: Stretch) => {
    playback.seek(start_s);
    playback.play();
    setAsked({ start_s, end_s, playback });
  };
}
