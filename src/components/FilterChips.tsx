import CloseIcon from '@mui/icons-material/Close';
import { Button, Chip, Stack } from '@mui/material';
import { useListContext } from 'react-admin';
import { useT } from '../i18n/index.ts';

/** Builds the label of a filter that has no control of its own. The key is the filter's name. */
export type ChipLabels = Record<string, (value: string) => string | false>;

/** Shows the filters that a link brought along, so that none narrows the list unseen. */
export function FilterChips({ labels }: { labels: ChipLabels }) {
  const t = useT();
  const { filterValues, setFilters } = useListContext();
  const chips = Object.entries(labels).flatMap(([name, describe]) => {
    const label = filterValues[name] != null && describe(String(filterValues[name]));
    return label ? [{ name, label }] : [];
  });
  if (!chips.length) return null;

  return (
    <Stack
      role="group"
      aria-label={t('lists.filters')}
      direction="row"
      sx={{ px: 2, pb: 2, gap: 1, flexWrap: 'wrap', alignItems: 'center' }}
    >
      {chips.map(({ name, label }) => {
        const remove = () => setFilters({ ...filterValues, [name]: undefined });
        return (
          <Chip
            key={name}
            label={label}
            aria-label={t('lists.removeFilter', { filter: label })}
            color="primary"
            variant="outlined"
            deleteIcon={<CloseIcon />}
            onClick={remove}
            onDelete={remove}
            sx={{ '& .MuiChip-deleteIcon': { fontSize: 16, mr: 1 } }}
          />
        );
      })}
      <Button size="small" onClick={() => setFilters({})}>
        {t('common.filters.clear')}
      </Button>
    </Stack>
  );
}
