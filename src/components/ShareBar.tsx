import { Box, Stack } from '@mui/material';

/** A bar divided in proportion to some counts. The text beside it gives the numbers, so screen readers skip it. */
export const ShareBar = ({ parts }: { parts: { count: number; color: string }[] }) => (
  <Stack aria-hidden direction="row" sx={{ height: 10, gap: '2px', borderRadius: 5, overflow: 'hidden' }}>
    {parts.map(
      ({ count, color }, index) =>
        count > 0 && <Box key={index} sx={{ flex: `${count} 0 4px`, bgcolor: color }} />,
    )}
  </Stack>
);
