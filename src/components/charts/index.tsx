import { Box } from '@mui/material';
import { Suspense } from 'react';
import { lazyNamed } from '../lazyNamed.ts';
import { LoadingState } from '../states.tsx';
import type { ColumnChartProps } from './ColumnChart.tsx';
import type { DonutChartProps } from './DonutChart.tsx';

// recharts is a third of the console's weight, so a page shows its numbers while the charts are on their way.
const Columns = lazyNamed<'ColumnChart', ColumnChartProps>(() => import('./ColumnChart.tsx'), 'ColumnChart');
const Donut = lazyNamed<'DonutChart', DonutChartProps>(() => import('./DonutChart.tsx'), 'DonutChart');

const waiting = (height: number) => (
  <Box sx={{ height, display: 'grid', alignContent: 'center' }}>
    <LoadingState />
  </Box>
);

export const ColumnChart = (props: ColumnChartProps) => (
  <Suspense fallback={waiting(278)}>
    <Columns {...props} />
  </Suspense>
);

export const DonutChart = (props: DonutChartProps) => (
  <Suspense fallback={waiting(220)}>
    <Donut {...props} />
  </Suspense>
);

export { BarList, Meter } from './BarList.tsx';
export { BubbleChart } from './BubbleChart.tsx';
export { Legend } from './Legend.tsx';
