import { useApiQuery, useBackend } from '../../dataProvider/index.ts';

export function useReviewRules() {
  const offered = useBackend().has('continuous_review');
  const { data, isLoading, refetch } = useApiQuery('GET /review/rules', undefined, { enabled: offered });
  return {
    selfFeed: data?.self_feed ?? false,
    minListenSeconds: data?.min_listen_seconds ?? 0,
    /** The score is hidden until the rules have loaded, because even a glimpse would sway the reviewer. */
    showScore: !offered || data?.hide_ai_score === false,
    isLoading,
    refetch,
  };
}
