import { useGetList } from 'react-admin';
import { toast } from 'react-hot-toast';
import type { Reviewer } from '#contract/api/users';
import { limits } from '#contract/constants';
import { ChoiceSelect, type ChoiceSelectProps } from '../../components/ChoiceSelect.tsx';
import { useErrorText, useFormat, useT } from '../../i18n/index.ts';

/** Offers the available reviewers, each with their open load. */
export function ReviewerSelect(select: Pick<ChoiceSelectProps, 'value' | 'onChange'>) {
  const t = useT();
  const format = useFormat();
  const errorText = useErrorText();
  const { data, error } = useGetList<Reviewer>(
    'reviewers',
    { pagination: { page: 1, perPage: limits.pageRows } },
    { onError: (cause) => void toast.error(errorText(cause, 'queue.reviewersFailed'), { id: 'reviewers' }) },
  );
  const choices = (data ?? [])
    .filter((reviewer) => reviewer.qa_reviewer_info?.is_available === true)
    .map(({ id, email, open_count }) => ({
      id,
      name:
        open_count === undefined
          ? email
          : t('queue.reviewerLoad', { email, count: format.number(open_count) }),
    }));

  return (
    <ChoiceSelect
      {...select}
      label={t(data && !choices.length ? 'queue.noReviewers' : 'queue.reviewer')}
      choices={choices}
      error={!!error}
      disabled={!!data && !choices.length}
      sx={{ width: { xs: '100%', sm: 260 }, '& .MuiInputBase-root': { bgcolor: 'background.paper' } }}
    />
  );
}
