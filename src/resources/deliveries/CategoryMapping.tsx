import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { DeliveryPreview } from '#contract/api/deliveries';
import { slugOf } from '#contract/categories';
import { Badge } from '../../components/Badge.tsx';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Hint } from '../../components/Report.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName, useCategories } from '../categories/index.ts';
import type { Choosing } from './usePreview.ts';

const SHOWN_AT_ONCE = 20;

/** Asks what becomes of each category in the batch that the collection does not have. */
export function CategoryMapping({
  categories,
  choices,
  choose,
}: Choosing & Pick<DeliveryPreview, 'categories'>) {
  const t = useT();
  const format = useFormat();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const { data: existing = [] } = useCategories();
  const destinations = [
    { id: 'new', name: t('deliveries.categories.new') },
    { id: 'none', name: t('deliveries.categories.none') },
    ...existing.flatMap(({ id, name, depth, archived_at }) =>
      archived_at ? [] : { id, depth, name: displayName(name, t) },
    ),
  ];
  const chosen = new Map(choices.categories?.map((choice) => [slugOf(choice.name), choice]));
  const destinationOf = (name: string) =>
    destinations.find(({ id }) => id === chosen.get(slugOf(name))?.to)?.id;
  const unknown = categories.filter(({ known }) => !known);
  const known = categories.filter((category) => category.known);
  const open = unknown.filter(({ name }) => !destinationOf(name));

  function send(names: string[], to: string) {
    const changed = names.map((name) => [slugOf(name), { name, to }] as const);
    choose({ categories: [...new Map([...chosen, ...changed]).values()] });
  }

  return (
    <Panel
      title={t('deliveries.categories.title')}
      action={
        open.length > 1 && (
          <Button
            size="small"
            onClick={() =>
              send(
                open.map(({ name }) => name),
                'new',
              )
            }
          >
            {t('deliveries.categories.addAll', { count: format.number(open.length) })}
          </Button>
        )
      }
    >
      <Hint>
        {unknown.length
          ? t('deliveries.categories.unknown', format.count(unknown.length))
          : t('deliveries.categories.allKnown')}
      </Hint>
      <Stack spacing={2.25} sx={{ pt: unknown.length && 0.5 }}>
        {unknown.slice(0, shown).map(({ name, count, similar }) => (
          <ChoiceSelect
            key={name}
            fullWidth
            label={`${name} (${format.number(count)})`}
            none={destinationOf(name) ? undefined : t('deliveries.categories.choose')}
            value={destinationOf(name)}
            error={!destinationOf(name)}
            helperText={
              similar &&
              !destinationOf(name) &&
              t('deliveries.categories.similar', { name: displayName(similar.name, t) })
            }
            choices={destinations}
            onChange={(to) => to && send([name], to)}
          />
        ))}
        {unknown.length > shown && (
          <Button size="small" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
            {t('deliveries.categories.more', { count: format.number(unknown.length - shown) })}
          </Button>
        )}
        {known.length > 0 && (
          <div>
            {unknown.length > 0 && (
              <Typography variant="body2" color="textSecondary" sx={{ mb: 1 }}>
                {t('deliveries.categories.known')}
              </Typography>
            )}
            <Box
              sx={{
                display: 'flex',
                gap: 0.75,
                flexWrap: 'wrap',
                '& > *': { whiteSpace: 'normal !important' },
              }}
            >
              {known.map(({ name, count }) => (
                <Badge key={name} tone="success">{`${name} (${format.number(count)})`}</Badge>
              ))}
            </Box>
          </div>
        )}
      </Stack>
    </Panel>
  );
}
