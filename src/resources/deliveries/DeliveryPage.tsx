import { Alert, Stack } from '@mui/material';
import { RecordContextProvider, useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Delivery } from '#contract/api/deliveries';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { statusOf } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { AffectedReleases } from '../releases/index.ts';
import { DeliveryActions } from './DeliveryActions.tsx';
import { DeliveryHeader } from './DeliveryHeader.tsx';
import { Draft } from './Draft.tsx';
import { ImportProgress } from './ImportProgress.tsx';
import { ProblemsPanel } from './ProblemsPanel.tsx';
import { Results } from './Results.tsx';
import { isUnderWay } from './StateField.tsx';
import { UploadPanel } from './UploadPanel.tsx';

const POLL_MS = 1000;
/** Counting a large delivery takes the server longer, so it is asked less often. */
const pollMs = ({ rows }: Delivery) => Math.max(POLL_MS, (rows.waiting + rows.imported) / 10);

export function DeliveryPage() {
  const { id = '' } = useParams();
  const { data, error, refetch } = useGetOne<Delivery>(
    'deliveries',
    { id },
    {
      refetchInterval: ({ state }) =>
        !!state.data && isUnderWay(state.data) && statusOf(state.error) !== 404 && pollMs(state.data),
    },
  );
  // The list's own record stands in until the whole one has loaded.
  const delivery = data && 'choices' in data && statusOf(error) !== 404 ? data : undefined;
  const failure = error && <ErrorState message="deliveries.loadFailed" error={error} onRetry={refetch} />;
  if (!delivery) return failure || <LoadingState />;
  return (
    <RecordContextProvider key={delivery.id} value={delivery}>
      {delivery.state === 'draft' ? (
        <Draft delivery={delivery} />
      ) : (
        <>
          <DeliveryHeader delivery={delivery}>
            <DeliveryActions delivery={delivery} />
          </DeliveryHeader>
          <Stack spacing={2.5}>
            {delivery.state !== 'uploading' && failure}
            <Status delivery={delivery} />
            {delivery.state !== 'uploading' && <Results delivery={delivery} />}
            {!delivery.withdrawn_at && <ProblemsPanel delivery={delivery} />}
          </Stack>
        </>
      )}
    </RecordContextProvider>
  );
}

function Status({ delivery }: { delivery: Delivery }) {
  const t = useT();
  switch (delivery.state) {
    case 'uploading':
      return <UploadPanel delivery={delivery} />;
    case 'importing':
    case 'stopped':
      return <ImportProgress delivery={delivery} />;
    case 'withdrawing':
    case 'withdrawn':
      return (
        <>
          <Alert severity="info">{t(`deliveries.withdraw.${delivery.state}`)}</Alert>
          <AffectedReleases delivery_id={delivery.id} />
        </>
      );
    default:
      return null;
  }
}
