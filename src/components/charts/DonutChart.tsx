import { Box, useTheme } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Pie, PieChart } from 'recharts';
import type { Point, Series } from './series.ts';

export interface DonutChartProps {
  slices: (Series & Point)[];
  /** Shown in the centre. */
  children: ReactNode;
}

const size = 220;

/** The chart is only a picture. Put a Legend beside it for the numbers and their links. */
export function DonutChart({ slices, children }: DonutChartProps) {
  const { palette } = useTheme();
  const navigate = useNavigate();
  const data = slices.map(({ count, color, to }) => ({
    count,
    fill: palette[color].main,
    cursor: to && 'pointer',
  }));
  return (
    <Box
      sx={{
        display: 'grid',
        placeItems: 'center',
        '& > *': { gridArea: '1 / 1' },
        '& :focus:not(a)': { outline: 0 },
      }}
    >
      <div aria-hidden>
        <PieChart accessibilityLayer={false} width={size} height={size}>
          <Pie
            data={data}
            dataKey="count"
            innerRadius="72%"
            outerRadius="100%"
            startAngle={90}
            endAngle={-270}
            stroke={palette.background.paper}
            strokeWidth={2}
            rootTabIndex={-1}
            isAnimationActive={false}
            onClick={(_, index) => slices[index]?.to && void navigate(slices[index].to)}
          />
        </PieChart>
      </div>
      <Box sx={{ position: 'relative', textAlign: 'center' }}>{children}</Box>
    </Box>
  );
}
