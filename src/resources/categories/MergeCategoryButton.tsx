import MergeIcon from '@mui/icons-material/CallMergeOutlined';
import { useState } from 'react';
import { Button, required, useRecordContext } from 'react-admin';
import type { Category } from '#contract/api/categories';
import { branchOf } from '#contract/categories';
import { asIcon } from '../../components/buttons/index.ts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryInput } from './CategoryInput.tsx';
import { displayName } from './CategoryLabel.tsx';
import { useCategories } from './useCategories.ts';

export function MergeCategoryButton() {
  const t = useT();
  const category = useRecordContext<Category>();
  const [open, setOpen] = useState(false);
  if (!category) return null;
  const title = t('catalogue.categories.merge.title', { name: displayName(category.name, t) });
  return (
    <>
      <Button {...asIcon(title)} onClick={() => setOpen(true)}>
        <MergeIcon />
      </Button>
      {open && <MergeDialog category={category} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

function MergeDialog({
  category,
  title,
  onClose,
}: {
  category: Category;
  title: string;
  onClose: () => void;
}) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const { data: all = [] } = useCategories();
  const ownBranch = new Set(branchOf(all, category.id));
  const name = displayName(category.name, t);
  const merge = useCommand(
    (body: { into: string }) => call('POST /category/:id/merge', { params: { id: category.id }, body }),
    {
      failure: 'catalogue.categories.merge.failed',
      success: () => t('catalogue.categories.merge.done', { name }),
      onDone: onClose,
    },
  );
  return (
    <FormDialog
      title={title}
      text={t('catalogue.categories.merge.text', { name, count: format.number(category.submission_count) })}
      command={merge}
      submit={{ label: t('catalogue.categories.merge.confirm'), destructive: true }}
      onClose={onClose}
    >
      <CategoryInput
        source="into"
        label="catalogue.categories.merge.into"
        offer={(other) => !other.archived_at && !ownBranch.has(other)}
        validate={required()}
      />
    </FormDialog>
  );
}
