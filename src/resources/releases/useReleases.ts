import { limits } from '#contract/constants';
import { useCan } from '../../authProvider/index.ts';
import { useApiQuery, useBackend } from '../../dataProvider/index.ts';

export interface Holding {
  submission_id?: string;
  contributor_id?: string;
  delivery_id?: string;
}

/**
 * The releases that are ready, the newest first: all, or those that hold a recording or any of a contributor's. It
 * asks for nothing where the backend has no releases, or the user may not see them.
 */
export function useReleases(holding: Holding = {}) {
  const allowed = useCan('manage');
  const offered = useBackend().has('releases');
  return useApiQuery(
    'GET /admin/releases',
    { query: { ...holding, state: 'ready', sort_order: 'desc', limit: limits.pageRows } },
    // Another admin may have made one since, so an earlier answer is not kept.
    { enabled: allowed && offered, gcTime: 0 },
  );
}
