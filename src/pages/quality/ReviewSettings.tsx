import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { BooleanInput, Form, maxValue, minValue, NumberInput, required, SaveButton } from 'react-admin';
import type { Policy } from '#contract/api/policy';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

type Setting = Exclude<keyof Policy, 'payout_minimum'>;

const named = (source: Setting) => ({
  source,
  label: `quality.settings.${source}`,
  helperText: `quality.settings.${source}Help`,
});
const amount = (source: Setting, min: number, max: number) => (
  <NumberInput {...named(source)} min={min} max={max} validate={[required(), minValue(min), maxValue(max)]} />
);

const Section = ({ title, children }: { title: string; children: ReactNode }) => (
  <Box
    sx={{
      p: 2.5,
      display: 'grid',
      gap: 2,
      gridTemplateColumns: { md: '200px minmax(0, 520px)' },
      borderTop: 1,
      borderColor: 'divider',
    }}
  >
    <Typography variant="h2">{title}</Typography>
    <Stack spacing={3}>{children}</Stack>
  </Box>
);

export function ReviewSettings() {
  const t = useT();
  const { call } = useConsoleData();
  const { data, error, refetch } = useApiQuery('GET /admin/policy');
  const save = useCommand((body: Partial<Policy>) => call('PUT /admin/policy', { body }), {
    failure: 'quality.settings.failed',
    success: () => t('quality.settings.saved'),
  });
  if (!data)
    return error ? (
      <ErrorState message="quality.settings.loadFailed" error={error} onRetry={refetch} />
    ) : (
      <LoadingState />
    );

  const submit = (values: object) =>
    save.mutate(
      Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== data[name as Setting])),
    );
  return (
    <Form resource="policy" defaultValues={data} onSubmit={submit} noValidate>
      <Section title={t('quality.settings.queue')}>
        <BooleanInput {...named('self_feed')} />
        {amount('idle_minutes', 1, 43_200)}
      </Section>
      <Section title={t('quality.settings.reviewing')}>
        <BooleanInput {...named('hide_ai_score')} />
        {amount('min_listen_seconds', 0, 600)}
      </Section>
      <Section title={t('quality.settings.checks')}>
        {amount('gold_percent', 0, 50)}
        {amount('second_review_percent', 0, 100)}
      </Section>
      <Box sx={{ p: 2.5, borderTop: 1, borderColor: 'divider' }}>
        <SaveButton label="quality.settings.save" icon={<></>} />
      </Box>
    </Form>
  );
}
