import { useNotify } from 'react-admin';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

/** Marks decided submissions as gold, or stops them being so, and says how it went. */
export function useGold(onDone?: () => void) {
  const t = useT();
  const notify = useNotify();
  const { call } = useConsoleData();

  return useCommand(
    (body: { submission_ids: string[]; gold: boolean }) => call('POST /admin/gold', { body }),
    {
      failure: 'review.gold.failed',
      success: ({ successful_ids: { length: count } }, { gold }) =>
        count > 0 && t(gold ? 'review.gold.marked' : 'review.gold.unmarked', { count }),
      onDone({ failed }) {
        if (failed[0])
          notify(t('review.gold.partial', { count: failed.length, reason: failed[0].reason }), {
            type: 'error',
          });
        onDone?.();
      },
    },
  );
}
