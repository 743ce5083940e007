import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { BooleanInput, Form, maxValue, minValue, NumberInput, required, SaveButton } from 'react-admin';
import type { Policy } from '#contract/api/policy';
import { wholeNumber } from '../../components/inputs/index.ts';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

type Setting = Exclude<keyof Policy, 'payout_minimum' | 'contributor_page'>;

const named = (source: Setting) => ({
  source,
  label: `quality.settings.${source}`,
  helperText: `quality.settings.${source}Help`,
});

function AmountInput({
  source,
  min,
  max,
  whole,
}: {
  source: Setting;
  min: number;
  max: number;
  whole?: boolean;
}) {
  const format = useFormat();
  const between = useT()('quality.settings.between', { min, max: format.number(max) });
  const validate = [
    required(between),
    minValue(min, between),
    maxValue(max, between),
    ...(whole ? [wholeNumber] : []),
  ];
  return <NumberInput {...named(source)} min={min} max={max} validate={validate} />;
}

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
    save.submit(
      Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== data[name as Setting])),
    );
  return (
    <Form resource="policy" defaultValues={data} onSubmit={submit} noValidate>
      <Section title={t('quality.settings.queue')}>
        <BooleanInput {...named('self_feed')} />
        <AmountInput source="idle_minutes" min={1} max={43_200} whole />
      </Section>
      <Section title={t('quality.settings.reviewing')}>
        <BooleanInput {...named('hide_ai_score')} />
        <AmountInput source="min_listen_seconds" min={0} max={600} />
      </Section>
      <Section title={t('quality.settings.checks')}>
        <AmountInput source="gold_percent" min={0} max={50} />
        <AmountInput source="second_review_percent" min={0} max={100} />
      </Section>
      <Box sx={{ p: 2.5, borderTop: 1, borderColor: 'divider' }}>
        <SaveButton label="quality.settings.save" icon={<></>} />
      </Box>
    </Form>
  );
}
