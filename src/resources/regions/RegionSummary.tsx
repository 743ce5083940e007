import { Box } from '@mui/material';
import type { Region } from '#contract/regions';
import { useRegionWords } from './appearance.ts';

/** Regions in one line of text. */
export function RegionSummary({ regions }: { regions: Region[] }) {
  const { nameOf, timesOf } = useRegionWords();
  return (
    <Box sx={{ typography: 'caption', color: 'text.secondary', maxHeight: 60, overflowY: 'auto' }}>
      {regions.map((region) => `${nameOf(region)} ${timesOf(region)}`).join(' · ')}
    </Box>
  );
}
