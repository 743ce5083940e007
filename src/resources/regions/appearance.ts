import type { Palette } from '@mui/material';
import type { Region, Stretch } from '#contract/regions';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName, useCategories } from '../categories/index.ts';
import { type DraftRegion, toolOf } from './RegionDraft.ts';

/** Gives an element the colour of its `data-tool`, as the variable `--region`. */
export const toolColours = (palette: Palette) => ({
  '& [data-tool=own]': { '--region': palette.primary.main },
  '& [data-tool=other]': { '--region': palette.secondary.main },
  '& [data-tool=mute]': { '--region': palette.error.main },
});

export const tint = (percent: number) => `color-mix(in srgb, var(--region) ${percent}%, transparent)`;

/** A mute is hatched, so that it does not depend on telling colours apart. */
export const hatching = `repeating-linear-gradient(135deg, ${tint(38)} 0 2px, transparent 2px 7px)`;

/** The words for a region's name and for its times. */
export function useRegionWords() {
  const t = useT();
  const format = useFormat();
  // Marks that come back from the outbox have only their category's id.
  const { data: categories } = useCategories();

  function nameOf(region: Region & Pick<DraftRegion, 'label' | 'proposed'>) {
    const name = region.label ?? categories?.find(({ id }) => id === region.category_id)?.name;
    if (name) return displayName(name, t);
    return t(region.proposed ? 'regions.proposed' : `regions.names.${toolOf(region)}`);
  }
  const timesOf = ({ start_s, end_s }: Stretch) =>
    t('regions.times', { start: format.number(start_s, 2), end: format.seconds(end_s, 2) });

  return { nameOf, timesOf };
}
