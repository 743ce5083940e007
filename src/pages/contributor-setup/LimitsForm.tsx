import { Box, Stack, Typography } from '@mui/material';
import { Form, maxValue, minValue, NumberInput, required, SaveButton } from 'react-admin';
import type { ContributorLimits } from '#contract/api/contributorLimits';
import { limitKinds, limitScopes, type LimitScope } from '#contract/contributing';
import { wholeNumber } from '../../components/inputs/index.ts';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

const validate = [required(), wholeNumber, minValue(1), maxValue(10_000_000)];
const kindsOf = (scope: LimitScope) =>
  scope === 'address' ? ([...limitKinds, 'joins_per_hour'] as const) : limitKinds;

/** Only what was changed is sent, so that a save never writes back another admin's limits. */
function changesIn(entered: ContributorLimits, stored: ContributorLimits) {
  const changed = (scope: LimitScope) =>
    Object.entries(entered[scope]).filter(([kind, value]) => value !== Reflect.get(stored[scope], kind));
  return Object.fromEntries(limitScopes.map((scope) => [scope, Object.fromEntries(changed(scope))]));
}

export function LimitsForm() {
  const t = useT();
  const { call } = useConsoleData();
  const { data, error, refetch } = useApiQuery('GET /admin/contributor_limits');
  const save = useCommand((body: object) => call('PUT /admin/contributor_limits', { body }), {
    failure: 'contributorPage.limits.failed',
    success: () => t('contributorPage.limits.saved'),
  });
  if (!data)
    return error ? (
      <ErrorState message="common.loadFailed" error={error} onRetry={refetch} />
    ) : (
      <LoadingState />
    );

  const submit = (entered: object) => save.submit(changesIn(entered as ContributorLimits, data));
  return (
    <Form resource="limits" defaultValues={data} onSubmit={submit} noValidate disableInvalidFormNotification>
      <Stack sx={{ p: 2.5, gap: 2.5, borderTop: 1, borderColor: 'divider', '& .ra-input': { my: 0 } }}>
        <Typography variant="body2" color="textSecondary">
          {t('contributorPage.limits.hint')}
        </Typography>
        {limitScopes.map((scope) => (
          <Box key={scope} component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
            <Typography component="legend" variant="h3" sx={{ mb: 1.5, p: 0 }}>
              {t(`contributorPage.limits.scopes.${scope}`)}
            </Typography>
            <Box
              sx={{ display: 'grid', gap: 2, gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 180px)' } }}
            >
              {kindsOf(scope).map((kind) => (
                <NumberInput
                  key={kind}
                  source={`${scope}.${kind}`}
                  label={`contributorPage.limits.${kind}`}
                  helperText={false}
                  min={1}
                  validate={validate}
                />
              ))}
            </Box>
          </Box>
        ))}
        <SaveButton label="contributorPage.limits.save" icon={<></>} sx={{ alignSelf: 'start' }} />
      </Stack>
    </Form>
  );
}
