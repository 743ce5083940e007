import { Stack } from '@mui/material';
import { RecordContextProvider, useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { SpotCheck } from '#contract/api/spotChecks';
import { BackButton } from '../../components/BackButton.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { PageHeader } from '../../components/PageHeader.tsx';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { StatCards } from '../../components/StatCards.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { Findings } from './Findings.tsx';
import { LotPanel } from './LotPanel.tsx';
import { SamplePanel } from './SamplePanel.tsx';
import { SpotCheckActions } from './SpotCheckActions.tsx';
import { StateField } from './StateField.tsx';
import { Verdict } from './Verdict.tsx';
import { boundText, promiseWords } from './wording.ts';

/** Reviewers and other admins change a spot check while its page is open. */
const REFRESH_MS = 10_000;

export function SpotCheckPage() {
  const { id = '' } = useParams();
  const { data, error, refetch } = useGetOne<SpotCheck>(
    'spotChecks',
    { id },
    { refetchInterval: REFRESH_MS, refetchOnWindowFocus: true },
  );
  // react-admin first offers the list's row, which lacks the findings.
  if (data?.findings) return <Report key={id} check={data} />;
  return error ? (
    <ErrorState message="spotChecks.loadFailed" error={error} onRetry={refetch} />
  ) : (
    <LoadingState />
  );
}

function Report({ check }: { check: SpotCheck }) {
  const t = useT();
  const format = useFormat();
  const { id, size, sample_size, judged, bad, accept_up_to, bound } = check;
  const promise = promiseWords(check, format);
  return (
    <RecordContextProvider value={check}>
      <PageHeader
        back={<BackButton />}
        title={t('spotChecks.pageTitle', { id: id.slice(0, 8) })}
        subtitle={
          <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center' }}>
            <StateField />
            {t('spotChecks.promiseText', promise)}
          </Stack>
        }
      >
        <SpotCheckActions check={check} />
      </PageHeader>
      <Stack spacing={2.5}>
        <Verdict check={check} />
        <StatCards
          stats={[
            {
              label: t('spotChecks.lot'),
              text: format.number(size),
              note: t('spotChecks.cards.rest', { count: format.number(size - sample_size) }),
              to: recordingsLink({ spot_check_id: id }),
            },
            {
              label: t('spotChecks.heard'),
              text: format.number(judged),
              note: t('spotChecks.cards.sample', { count: format.number(sample_size) }),
            },
            {
              label: t('spotChecks.bad'),
              text: format.number(bad),
              note: t('spotChecks.cards.allowed', { count: format.number(accept_up_to) }),
            },
            {
              label: t('spotChecks.cards.bound'),
              text: bound ? `≤ ${boundText(bound.percent, check, format)}` : '–',
              note: bound
                ? t('spotChecks.cards.confidence', { confidence: promise.confidence })
                : t('spotChecks.cards.noBound'),
            },
          ]}
        />
        <PanelGrid>
          <SamplePanel check={check} />
          <LotPanel check={check} />
        </PanelGrid>
        {check.findings.length > 0 && <Findings check={check} />}
      </Stack>
    </RecordContextProvider>
  );
}
