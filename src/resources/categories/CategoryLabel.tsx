import { Box } from '@mui/material';
import { useFieldValue, useRecordContext, useReference } from 'react-admin';
import type { Category } from '#contract/api/categories';
import { standardCategories, slugOf } from '#contract/categories';
import { type MessageKey, type Translate, useT } from '../../i18n/index.ts';
import { cachedNames } from './cache.ts';
import { CategoryIcon } from './CategoryIcon.tsx';

interface Filed {
  category_id?: string;
  category?: { name: string } | null;
}

/** A standard category is translated for as long as it has its standard name. Any other name is shown as it is. */
export function displayName(name: string | undefined, t: Translate) {
  if (!name) return t('categories.general');
  const isStandard = standardCategories.some((standard) => standard === name);
  return isStandard ? t(`categories.names.${slugOf(name)}` as MessageKey) : name;
}

/** The category of a record, as stored (`name`) and as shown (`label`). Another server's rows may carry only its id. */
export function useCategoryName({ category, category_id: id = '' }: Filed) {
  const t = useT();
  const { referenceRecord } = useReference<Category>({
    reference: 'categories',
    id,
    options: { enabled: !!id && !category?.name },
  });
  const name = category?.name ?? referenceRecord?.name ?? cachedNames()[id];
  return { name, label: displayName(name, t) };
}

export function CategoryLabel({ record }: { record: Filed }) {
  const { name, label } = useCategoryName(record);
  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 1.25, verticalAlign: 'middle' }}
    >
      <CategoryIcon name={name} />
      <Box
        component="span"
        sx={{ minWidth: 0, maxWidth: 220, overflowWrap: { xs: 'anywhere', sm: 'break-word' } }}
      >
        {label}
      </Box>
    </Box>
  );
}

/** Shows a category with its icon. `source` leads to its name, such as `category.name`. */
export function CategoryField({ source }: { source: string }) {
  const name = useFieldValue({ source });
  const category_id = useRecordContext()?.category_id;
  return <CategoryLabel record={{ category: name ? { name } : null, category_id }} />;
}
