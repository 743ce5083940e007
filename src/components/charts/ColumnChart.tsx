import { Box, Card, Typography, useTheme } from '@mui/material';
import { Link } from 'react-router-dom';
import { Bar, BarChart, type BarShapeProps, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { useFormat, useT } from '../../i18n/index.ts';
import { Legend } from './Legend.tsx';
import type { Column, Series } from './series.ts';

export interface ColumnChartProps {
  series: Series[];
  columns: Column[];
}

/** Each bar is a real link with its number in its name, so the keyboard and a screen reader reach it too. */
export function ColumnChart({ series, columns }: ColumnChartProps) {
  const t = useT();
  const format = useFormat();
  const { palette } = useTheme();
  const axis = { tickLine: false, axisLine: false, tick: { fill: palette.text.secondary, fontSize: 12 } };

  function bar({ x, y, width, height, fill, payload }: BarShapeProps, { name }: Series, index: number) {
    const { label, points } = payload as Column;
    const { count, to } = points[index] ?? {};
    if (!count) return <g />;
    const words = t('analytics.point', { label, series: name, count: format.number(count) });
    const shape = <rect x={x} y={y} width={width} height={Math.max(height - 1, 1)} rx={2} fill={fill} />;
    return to ? (
      <Link to={to} aria-label={words}>
        {shape}
      </Link>
    ) : (
      <g role="img" aria-label={words}>
        {shape}
      </g>
    );
  }

  const tip = (column: Column | undefined) =>
    column && (
      <Card sx={{ p: 1.5, boxShadow: 3 }}>
        <Typography variant="h3" component="p" sx={{ mb: 0.5 }}>
          {column.label}
        </Typography>
        <Legend
          column
          series={series.map((one, index) => ({ ...one, value: format.number(column.points[index]?.count) }))}
        />
      </Card>
    );

  return (
    <Box
      sx={{
        overflow: 'hidden',
        '& a:hover rect': { opacity: 0.75 },
        '& g:focus, & svg:focus': { outline: 0 },
      }}
    >
      <BarChart
        responsive
        accessibilityLayer={false}
        data={columns}
        barGap={1}
        barCategoryGap="16%"
        margin={{ top: 8, right: 4 }}
        style={{ width: '100%', height: 250, marginBottom: 8 }}
      >
        <CartesianGrid vertical={false} stroke={palette.divider} />
        <XAxis dataKey="tick" minTickGap={12} {...axis} />
        <YAxis
          width="auto"
          allowDecimals={false}
          tickFormatter={(value: number) => format.number(value)}
          {...axis}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: palette.action.hover }}
          content={({ payload }) => tip(payload[0]?.payload)}
        />
        {series.map((one, index) => (
          <Bar
            key={one.name}
            name={one.name}
            dataKey={`points.${index}.count`}
            stackId={one.stack}
            fill={palette[one.color].main}
            maxBarSize={44}
            isAnimationActive={false}
            shape={(props: BarShapeProps) => bar(props, one, index)}
          />
        ))}
      </BarChart>
      <Legend series={series} />
    </Box>
  );
}
