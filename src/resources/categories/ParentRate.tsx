import { Alert, Button, Stack } from '@mui/material';
import { useRecordContext } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Category } from '#contract/api/categories';
import { Badge } from '../../components/Badge.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName } from './CategoryLabel.tsx';
import { useCategories } from './useCategories.ts';

// A subcategory does not inherit its parent's rate, so one without a rate of its own earns nothing.

/** For a category with no rate: the rate of the nearest category above it that has one, and the words for it. */
function useParentRate(parentId: string | null | undefined, ownRate: number | null | undefined) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { data: all = [] } = useCategories();
  function paying(id: typeof parentId): Category | undefined {
    const category = all.find((other) => other.id === id);
    return category && !category.rate ? paying(category.parent_id) : category;
  }
  const parent = ownRate ? undefined : paying(parentId);
  return (
    parent && {
      rate: parent.rate,
      words: { parent: displayName(parent.name, t), amount: format.money(parent.rate, currency) },
    }
  );
}

/** A category's rate in the list. */
export function RateField() {
  const { id, name, parent_id, rate } = useRecordContext() as Category;
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { call } = useConsoleData();
  const parent = useParentRate(parent_id, rate);
  const take = useCommand((rate: number) => call('PUT /category/:id', { params: { id }, body: { rate } }), {
    failure: 'forms.saveFailed',
    success: (saved) =>
      t('catalogue.categories.noRate.done', {
        name: displayName(name, t),
        amount: format.money(saved.rate, currency),
      }),
  });
  if (!parent) return format.money(rate, currency);
  return (
    <Stack sx={{ py: 0.5, gap: 0.25, alignItems: 'end' }}>
      <Badge tone="warning">{t('catalogue.categories.noRate.badge')}</Badge>
      <Button
        size="small"
        disabled={take.isPending}
        sx={{ mr: -1, whiteSpace: 'nowrap' }}
        onClick={(event) => {
          event.stopPropagation();
          take.mutate(parent.rate);
        }}
      >
        {t('catalogue.categories.noRate.take', parent.words)}
      </Button>
    </Stack>
  );
}

/** The same warning in a category's form. It follows the parent and the rate as they are edited. */
export function NoRateAlert() {
  const t = useT();
  const { setValue } = useFormContext();
  const { parent_id, rate } = useWatch<Category>();
  const parent = useParentRate(parent_id, rate);
  if (!parent) return null;
  return (
    <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
      <div>{t('catalogue.categories.noRate.text', parent.words)}</div>
      <Button
        size="small"
        color="inherit"
        variant="outlined"
        sx={{ mt: 1 }}
        onClick={() => setValue('rate', parent.rate, { shouldDirty: true })}
      >
        {t('catalogue.categories.noRate.take', parent.words)}
      </Button>
    </Alert>
  );
}
