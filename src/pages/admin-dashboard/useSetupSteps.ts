import { useApiQuery, useBackend } from '../../dataProvider/index.ts';

export type SetupStep = {
  name: 'categories' | 'reviewers' | 'recordings' | 'rates';
  to: string;
  done: boolean;
};

/** The steps that set up a new collection. There are none on another backend, or once a decision has been made. */
export function useSetupSteps({ decided, queued }: { decided: number; queued: number }) {
  const enabled = useBackend().has('back_office') && decided === 0;
  const categories = useApiQuery('GET /category', { query: { archived: false } }, { enabled });
  const reviewers = useApiQuery('GET /admin/users/qa-reviewers', undefined, { enabled });
  const isLoading = categories.isLoading || reviewers.isLoading;
  if (!enabled || !categories.data || !reviewers.data) return { steps: [], isLoading };

  const active = categories.data.data;
  const steps: SetupStep[] = [
    { name: 'categories', to: '/categories', done: active.length > 0 },
    { name: 'reviewers', to: '/admin/manage-reviewers', done: reviewers.data.data.length > 0 },
    { name: 'recordings', to: '/admin/queue', done: queued > 0 },
    { name: 'rates', to: '/categories', done: active.some(({ rate }) => rate > 0) },
  ];
  return { steps, isLoading };
}
