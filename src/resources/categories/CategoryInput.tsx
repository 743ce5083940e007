import { Box } from '@mui/material';
import { AutocompleteInput, type AutocompleteInputProps, ReferenceInput } from 'react-admin';
import { SelectFilterInput, type SelectFilterProps } from '../../components/inputs/index.ts';
import { allRows } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { displayName } from './CategoryLabel.tsx';
import type { ListedCategory } from './selectCategories.ts';
import { useCategories } from './useCategories.ts';

type FilterProps = Partial<SelectFilterProps<ListedCategory>> & {
  source: string;
  filter?: { archived: boolean };
};

/** Offers the categories, with children indented under their parents. */
export function CategoryFilterInput({ source, filter, ...select }: FilterProps) {
  const t = useT();
  const indented = ({ name, depth }: ListedCategory) => (
    <Box component="span" sx={{ 'li > &': { pl: 2 * depth } }}>
      {displayName(name, t)}
    </Box>
  );
  return (
    <ReferenceInput source={source} reference="categories" filter={filter} perPage={allRows.perPage}>
      <SelectFilterInput
        label="categories.label"
        emptyText="categories.all"
        optionText={indented}
        {...select}
      />
    </ReferenceInput>
  );
}

type Props = AutocompleteInputProps & { source: string; offer?: (category: ListedCategory) => boolean };

/**
 * Chooses a category by typing part of the name that is shown, which may be a translation and is therefore matched
 * here. It offers those that are not archived, unless `offer` says otherwise.
 */
export function CategoryInput({ offer = ({ archived_at }) => !archived_at, ...input }: Props) {
  const t = useT();
  const { data = [], isPending, isError } = useCategories();
  return (
    <AutocompleteInput
      label="categories.label"
      helperText={isError && 'common.loadFailed'}
      choices={data.filter(offer).map(({ id, name }) => ({ id, name: displayName(name, t) }))}
      translateChoice={false}
      isPending={isPending}
      noOptionsText="review.move.noMatch"
      autoHighlight
      {...input}
    />
  );
}
