import { Box } from '@mui/material';
import { useEffect, useRef } from 'react';
import { standardCategories, slugOf } from '#contract/categories';
import { type MessageKey, type Translate, useT } from '../../i18n/index.ts';
import { cachedNames } from './cache.ts';
import { CategoryIcon } from './CategoryIcon.tsx';
import { useCategories } from './useCategories.ts';

interface Filed {
  category_id?: string;
  category?: { name: string } | null;
}

const standardSlugs = standardCategories.map(slugOf);

/** The standard categories are translated. Any other keeps the name it was given. */
export function displayName(name: string | undefined, t: Translate) {
  if (!name) return t('categories.general');
  return standardSlugs.includes(slugOf(name)) ? t(`categories.names.${slugOf(name)}` as MessageKey) : name;
}

/** The category of a record, as stored (`name`) and as shown (`label`). */
export function useCategoryName({ category, category_id: id }: Filed) {
  const t = useT();
  const { data, refetch } = useCategories();
  const listed = id ? data?.find((candidate) => candidate.id === id) : undefined;

  // An id that the list lacks belongs to a category added since it was loaded.
  const unknown = data && id && !listed ? id : undefined;
  const asked = useRef<string>(undefined);
  useEffect(() => {
    if (!unknown || asked.current === unknown) return;
    asked.current = unknown;
    void refetch({ cancelRefetch: false });
  }, [unknown, refetch]);

  const name = category?.name ?? listed?.name ?? (id ? cachedNames()[id] : undefined);
  return { name, label: displayName(name, t) };
}

export function CategoryLabel({ record }: { record: Filed }) {
  const { name, label } = useCategoryName(record);
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-flex',
        alignItems: 'center',
        gap: 1.25,
        verticalAlign: 'middle',
        overflowWrap: 'anywhere',
      }}
    >
      <CategoryIcon name={name} />
      {label}
    </Box>
  );
}
