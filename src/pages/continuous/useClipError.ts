import { useCallback, useEffect, useRef } from 'react';
import { useNotify } from 'react-admin';
import type { Clip } from './Clip.ts';

const id = 'continuous';

/** Shows why a key did nothing. Each message replaces the last, and leaves with the clip that it was about. */
export function useClipError(clip?: Clip) {
  const notify = useNotify();
  const shown = useRef(false);

  useEffect(() => {
    if (shown.current) notify('', { id, dismiss: true });
    shown.current = false;
  }, [clip, notify]);

  return useCallback(
    (text: string) => {
      shown.current = true;
      notify(text, { id, type: 'error' });
    },
    [notify],
  );
}
