import { useEffect, useEffectEvent, useState } from 'react';
import { levellingGain } from '../../components/player/levelling.ts';
import { Playback } from '../../components/player/Playback.ts';
import { type LoadedSubmission, useApiQuery } from '../../dataProvider/index.ts';
import { audioUrlOf, imagesOf } from './assets.ts';

export interface Media {
  playback: Playback;
  hasAudio: boolean;
  images: { name: string; url: string }[];
  loaded: boolean;
  error: Error | null;
  /** Fetches new URLs. */
  refetch: () => Promise<unknown>;
}

/** Starts loading a submission's audio, and gives its images. Use it in a component keyed by the id. */
export function useMedia({ id, analysis }: Pick<LoadedSubmission, 'id' | 'analysis'>): Media {
  // The URLs expire, so they are never reused from an earlier visit.
  const { data, error, refetch } = useApiQuery(
    'GET /submission/:id/assets',
    { params: { id } },
    { gcTime: 0, staleTime: Infinity },
  );
  const [playback] = useState(
    () =>
      new Playback({
        renew: async () => audioUrlOf((await refetch({ throwOnError: true })).data),
      }),
  );

  const gainDb = analysis && levellingGain(analysis);
  useEffect(() => playback.setGainDb(gainDb), [gainDb, playback]);

  const url = audioUrlOf(data);
  const hasAudio = url !== undefined;
  // Later URLs reach the playback through `renew`, which keeps its place.
  const load = useEffectEvent(() => url && playback.load(url));
  useEffect(() => {
    if (!hasAudio) return;
    load();
    return () => playback.release();
  }, [hasAudio, playback]);

  return { playback, hasAudio, images: imagesOf(data), loaded: !!data, error: data ? null : error, refetch };
}
