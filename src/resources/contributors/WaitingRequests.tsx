import { Alert } from '@mui/material';
import { listLink } from '../../components/listLink.ts';
import { TextLink } from '../../components/TextLink.tsx';
import { useApiQuery, useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

const filter = { request: 'any' } as const;

/** Tells an admin that contributors have asked for a new payout address, or to be erased. */
export function WaitingRequests() {
  const t = useT();
  const format = useFormat();
  const enabled = useBackend().has('contributor_page');
  const count = useApiQuery('GET /admin/contributors', { query: { ...filter, limit: 1 } }, { enabled }).data
    ?.total_count;
  if (!count) return null;
  return (
    <Alert severity="info" sx={{ mb: 2.5 }}>
      {t('contributors.requests.waiting', format.count(count))}{' '}
      <TextLink to={listLink('/admin/contributors', filter)}>{t('contributors.requests.show')}</TextLink>
    </Alert>
  );
}
