import { useCallback } from 'react';
import { useStore } from './headStart.ts';
import type { Playback } from './Playback.ts';
import { playerSettings } from './playerSettings.ts';

export const usePlaybackState = (playback: Playback) => useStore(playback.subscribe, playback.getState);

export const useMediaElement = (playback: Playback) => useStore(playback.subscribe, () => playback.media);

/** Apart from the state, so that only the clock renders several times a second. */
export function usePlaybackTime(playback: Playback) {
  const media = useMediaElement(playback);
  const subscribe = useCallback(
    (onChange: () => void) => {
      const events = ['timeupdate', 'seeking', 'emptied'];
      for (const event of events) media.addEventListener(event, onChange);
      return () => events.forEach((event) => media.removeEventListener(event, onChange));
    },
    [media],
  );
  return useStore(subscribe, () => Math.round(media.currentTime * 10) / 10);
}

export const usePlayerSettings = () => useStore(playerSettings.subscribe, playerSettings.get);
