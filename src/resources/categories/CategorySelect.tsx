import { ChoiceSelect, type ChoiceSelectProps } from '../../components/ChoiceSelect.tsx';
import { useT } from '../../i18n/index.ts';
import { displayName } from './CategoryLabel.tsx';
import { useCategories } from './useCategories.ts';

type Props = Omit<ChoiceSelectProps, 'choices' | 'label'> & { label?: string; activeOnly?: boolean };

/** Children are indented under their parents. The empty choice is 'All Categories' unless `none` says otherwise. */
export function CategorySelect({ activeOnly, ...select }: Props) {
  const t = useT();
  const { data = [], isError, refetch } = useCategories();
  const choices = data
    .filter(({ archived_at }) => !(activeOnly && archived_at))
    .map(({ id, name, depth }) => ({ id, name: displayName(name, t), depth }));
  return (
    <ChoiceSelect
      label={t('categories.label')}
      none={t('categories.all')}
      choices={choices}
      {...select}
      {...(isError && { error: true, onFocus: () => void refetch(), helperText: t('common.loadFailed') })}
    />
  );
}
