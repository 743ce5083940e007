import { Button } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from 'react-hot-toast';
import type { Reviewer } from '#contract/api/users';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

const lists = { queryKey: ['reviewers', 'getList'] };

/** Shows the change at once. A failure takes back this row alone, since others may be changing too. */
export function AvailabilityButton({ reviewer: { id, email, qa_reviewer_info } }: { reviewer: Reviewer }) {
  const t = useT();
  const errorText = useErrorText();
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

  const { mutate, isPending } = useMutation({
    mutationFn: (is_available: boolean) =>
      dataProvider.call('PUT /admin/users/:id/availability', { params: { id }, body: { is_available } }),
    async onMutate(wanted) {
      await queryClient.cancelQueries(lists);
      show(wanted);
    },
    onSuccess(_, wanted) {
      show(wanted);
      toast.success(t(wanted ? 'reviewers.nowAvailable' : 'reviewers.nowUnavailable', { email }));
    },
    onError(error, wanted) {
      show(!wanted);
      toast.error(errorText(error, 'reviewers.toggleFailed'));
    },
  });

  // The button is not disabled while it saves, because that would drop the keyboard's focus.
  return (
    <Button
      size="small"
      variant="outlined"
      aria-disabled={isPending}
      onClick={() => isPending || mutate(!available)}
      sx={{ minWidth: 128 }}
    >
      {t(available ? 'reviewers.setUnavailable' : 'reviewers.setAvailable')}
    </Button>
  );
}
