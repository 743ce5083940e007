import { useCallback } from 'react';
import { useStore } from '../../components/player/headStart.ts';
import type { Playback } from '../../components/player/Playback.ts';
import { useMediaElement, usePlaybackState } from '../../components/player/usePlaybackState.ts';
import { useT } from '../../i18n/index.ts';
import { useReviewRules } from './useReviewRules.ts';

/** A browser's length for a file can fall a little short of the measured one. The server allows for more. */
const toleranceSeconds = 0.25;

/** Whether the recording may be approved yet and, if not, why. */
export function useApproval(playback: Playback, duration = Infinity) {
  const t = useT();
  const { status } = usePlaybackState(playback);
  const { minListenSeconds } = useReviewRules();
  const neededMs =
    minListenSeconds && Math.max(1, 1000 * Math.min(minListenSeconds, duration - toleranceSeconds));
  const secondsLeft = () => neededMs && Math.max(0, Math.ceil((neededMs - playback.heardMs()) / 1000));

  const media = useMediaElement(playback);
  const subscribe = useCallback(
    (onChange: () => void) => {
      media.addEventListener('timeupdate', onChange);
      return () => media.removeEventListener('timeupdate', onChange);
    },
    [media],
  );
  const left = useStore(subscribe, secondsLeft);

  function blockedReason() {
    const now = playback.getState().status;
    if (now !== 'ready') return t(now === 'failed' ? 'review.needsAudio' : 'review.stillLoading');
    return secondsLeft() ? t('review.keepListening', { seconds: secondsLeft() }) : undefined;
  }

  return {
    allowed: status === 'ready' && !left,
    /** There is no hint during loading, which is usually over before one could be read. */
    hint: status === 'loading' ? undefined : blockedReason(),
    /** This gives the current reason, for a key press that comes between two renders. */
    blockedReason,
  };
}
