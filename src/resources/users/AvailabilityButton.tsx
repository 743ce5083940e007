import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { Reviewer } from '#contract/api/users';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

const lists = { queryKey: ['reviewers', 'getList'] };

/** Shows the change at once. A failure takes back this row alone, since others may be changing too. */
export function AvailabilityButton({ reviewer: { id, email, qa_reviewer_info } }: { reviewer: Reviewer }) {
  const t = useT();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();
  const available = !!qa_reviewer_info?.is_available;

  const show = (is_available: boolean) =>
    queryClient.setQueriesData<{ data: Reviewer[] }>(
      lists,
      (list) =>
        list && {
          ...list,
          data: list.data.map((row) =>
            row.id === id ? { ...row, qa_reviewer_info: { is_available } } : row,
          ),
        },
    );

  async function save(is_available: boolean) {
    await queryClient.cancelQueries(lists);
    show(is_available);
    return dataProvider.call('PUT /admin/users/:id/availability', { params: { id }, body: { is_available } });
  }

  const { mutate, isPending } = useCommand(save, {
    failure: 'reviewers.toggleFailed',
    refresh: false,
    success: (_, wanted) => t(wanted ? 'reviewers.nowAvailable' : 'reviewers.nowUnavailable', { email }),
    onDone: (_, wanted) => show(wanted),
    onFailed: (_, wanted) => show(!wanted),
  });

  // The button is not disabled while it saves, because that would drop the keyboard's focus.
  return (
    <Button
      size="small"
      variant="outlined"
      aria-disabled={isPending}
      onClick={() => mutate(!available)}
      sx={{ minWidth: 128 }}
    >
      {t(available ? 'reviewers.setUnavailable' : 'reviewers.setAvailable')}
    </Button>
  );
}
