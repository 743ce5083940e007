import { Alert, Box, Button, Stack } from '@mui/material';
import type { Contributor, ContributorDetail } from '#contract/api/contributors';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { ContributorLink } from '../../resources/contributors/index.ts';

export function AddressRequest({
  contributor,
  address,
}: {
  contributor: ContributorDetail;
  address: string;
}) {
  const t = useT();
  const { call } = useConsoleData();
  const { id, sharing_requested_address: others } = contributor;
  const answer = useCommand(
    (confirm: boolean) =>
      call('POST /admin/contributors/:id/payout_address', {
        params: { id },
        body: { payout_address: address, confirm },
      }),
    {
      failure: 'contributors.requests.failed',
      success: (_, confirm) =>
        t(confirm ? 'contributors.requests.confirmed' : 'contributors.requests.declined'),
    },
  );
  return (
    <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
      {t('contributors.requests.address')}
      <Box sx={{ mt: 1, fontFamily: 'monospace', fontWeight: 700 }}>{address}</Box>
      {others.length > 0 && (
        <Stack direction="row" sx={{ mt: 1, columnGap: 1.5, flexWrap: 'wrap' }}>
          <strong>{t('contributors.requests.shared')}</strong>
          {others.map((other) => (
            <ContributorLink key={other.id} {...other} />
          ))}
        </Stack>
      )}
      <Stack direction="row" sx={{ mt: 1.5, gap: 1 }}>
        <Button
          variant="contained"
          size="small"
          disabled={answer.isPending}
          onClick={() => answer.mutate(true)}
        >
          {t('contributors.requests.confirm')}
        </Button>
        <Button color="inherit" size="small" disabled={answer.isPending} onClick={() => answer.mutate(false)}>
          {t('contributors.requests.decline')}
        </Button>
      </Stack>
    </Alert>
  );
}

export function ErasureRequest({
  contributor: { erasure_requested_at, is_staff },
}: {
  contributor: Contributor;
}) {
  const t = useT();
  const format = useFormat();
  if (!erasure_requested_at) return null;
  return (
    <Alert severity="warning">
      {t('contributors.requests.erasureSince', { date: format.date(erasure_requested_at) })}{' '}
      {is_staff && t('contributors.requests.staffErasure')}
    </Alert>
  );
}
