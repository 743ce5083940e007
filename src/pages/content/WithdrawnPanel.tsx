import { Badge } from '../../components/Badge.tsx';
import { Panel } from '../../components/Panel.tsx';
import { EmptyState } from '../../components/states.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryIcon, useCategoryName } from '../../resources/categories/index.ts';

export function WithdrawnPanel({ submission }: { submission: LoadedSubmission }) {
  const t = useT();
  const format = useFormat();
  const category = useCategoryName(submission);
  return (
    <Panel
      title={category.label}
      icon={<CategoryIcon name={category.name} size={36} />}
      action={<Badge>{t('submission.statuses.withdrawn')}</Badge>}
    >
      <EmptyState
        title={t('submission.withdrawn.title', { date: format.date(submission.withdrawn_at) })}
        text={t('submission.withdrawn.text')}
      />
    </Panel>
  );
}
