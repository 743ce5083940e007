import { useQueryClient } from '@tanstack/react-query';
import { useLocation } from 'react-router-dom';
import type { ReviewDecision } from '#contract/api/reviews';
import { useCommand } from '../../components/useCommand.ts';
import { useGoBack } from '../../components/useGoBack.ts';
import { type LoadedSubmission, statusOf, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { newId, standingInstead } from '../../resources/outbox/index.ts';

interface Decision {
  verdict: ReviewDecision;
  /** The name of the category that an approval moves the recording to. */
  movedTo?: string;
}

/** Sends a decision and goes back. If an earlier one of the reviewer's stands instead, the page stays and gets that. */
export function useDecision({ id, category, category_id }: LoadedSubmission) {
  const t = useT();
  const goBack = useGoBack();
  const { pathname } = useLocation();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();
  const takesIds = useBackend().has('earshot');

  async function send({ verdict, movedTo }: Decision) {
    const sent = { id: newId(), category: movedTo ?? category?.name ?? '', verdict };
    const stored = await dataProvider.review(
      id,
      takesIds ? { ...verdict, id: sent.id, shown_category_id: category_id } : verdict,
    );
    return { standing: takesIds ? standingInstead(sent, stored) : undefined };
  }

  return useCommand(send, {
    failure: 'review.failed',
    // A refresh after a refusal would lead to the stored decision, and lose the reviewer's notes.
    refresh: false,
    success: ({ standing }, { verdict }) => !standing && t(`review.done.${verdict.decision}`),
    // A 422 may be about a reason that has been archived, or a category that has changed.
    onFailed: (error) =>
      statusOf(error) === 422 &&
      Promise.all(
        [['rejectionReasons'], ['submissions', 'getOne']].map((queryKey) =>
          queryClient.invalidateQueries({ queryKey }),
        ),
      ),
    onDone({ standing }) {
      // The list is removed from the cache, or it would show this row again while it reloads.
      queryClient.removeQueries({ queryKey: ['submissions', 'getList'], type: 'inactive' });
      void queryClient.invalidateQueries({ queryKey: ['submissions', 'getList'] });
      // Someone who has left the page meanwhile must not be sent back a second time.
      if (!standing && location.pathname === pathname) goBack();
    },
  });
}
