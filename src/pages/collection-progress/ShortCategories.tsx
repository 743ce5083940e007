import { Box, Typography } from '@mui/material';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryIcon, displayName } from '../../resources/categories/index.ts';

/** Lists the categories short of their target. The overall bar can hide them, since any surplus fills it too. */
export function ShortCategories({ short }: { short: { id: string; name: string; remaining: number }[] }) {
  const t = useT();
  const format = useFormat();
  const { data: paces } = useApiQuery('GET /analytics/admin/category_progress', undefined, {
    enabled: short.length > 0,
  });
  if (!short.length) return null;
  const dates = new Map(paces?.data.map((pace) => [pace.id, pace.estimated_completion]));

  return (
    <>
      <Typography variant="h3" sx={{ mt: 1 }}>
        {t('progress.short')}
      </Typography>
      <Box
        component="ul"
        sx={{
          m: 0,
          p: 0,
          display: 'grid',
          gap: 1.5,
          gridTemplateColumns: 'repeat(auto-fill, minmax(230px, 1fr))',
          fontSize: '0.8125rem',
        }}
      >
        {short.map(({ id, name, remaining }) => {
          const date = dates.get(id);
          const values = { count: format.number(remaining), date: format.date(date) };
          return (
            <Box
              component="li"
              key={id}
              sx={{ display: 'flex', gap: 1.25, alignItems: 'center', overflowWrap: 'anywhere' }}
            >
              <CategoryIcon name={name} size={32} />
              <div>
                <Box sx={{ fontWeight: 560 }}>{displayName(name, t)}</Box>
                <Box sx={{ color: 'text.secondary' }}>
                  {t(date ? 'progress.remainingBy' : 'progress.remaining', values)}
                </Box>
              </div>
            </Box>
          );
        })}
      </Box>
    </>
  );
}
