import { Box, Stack } from '@mui/material';
import { useFormat } from '../../i18n/index.ts';

/** Sets each count at the end of its description's line. */
export function CountList({ counts }: { counts: [description: string, count: number][] }) {
  const format = useFormat();
  return (
    <Stack component="dl" sx={{ m: 0, gap: 1.25, typography: 'body2' }}>
      {counts.map(([description, count], index) => (
        <Stack key={index} direction="row" sx={{ gap: 2, justifyContent: 'space-between' }}>
          <Box component="dt" sx={{ overflowWrap: 'anywhere' }}>
            {description}
          </Box>
          <Box component="dd" sx={{ m: 0, fontWeight: 600 }}>
            {format.number(count)}
          </Box>
        </Stack>
      ))}
    </Stack>
  );
}
