import { Divider, Stack, Typography } from '@mui/material';
import type { ReleaseSummary } from '#contract/api/releases';
import { decisionMethods } from '#contract/constants';
import { Panel } from '../../components/Panel.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { promiseWords } from '../spot-checks/index.ts';
import { CountList } from './CountList.tsx';

/** Says how a release's recordings were approved, how many were reviewed twice, and how many people marked. */
export function ChecksPanel({ summary }: { summary: ReleaseSummary }) {
  const t = useT();
  const format = useFormat();
  const { methods, spot_checks, second_reviews, recordings, marked, muted } = summary;
  return (
    <Panel title={t('releases.checks.title')}>
      <Stack spacing={1.75} divider={<Divider />}>
        <div>
          <CountList
            counts={decisionMethods.map((method) => [t(`releases.checks.${method}`), methods[method]])}
          />
          {spot_checks.map((check, index) => (
            <Typography key={index} variant="body2" color="textSecondary" sx={{ mt: 0.75 }}>
              {t('releases.checks.promise', {
                count: format.number(check.count),
                promise: t('spotChecks.promiseText', promiseWords(check, format)),
              })}
            </Typography>
          ))}
        </div>
        <CountList
          counts={[
            [t('releases.checks.second'), second_reviews.count],
            [t('releases.checks.agreed'), second_reviews.agreed],
          ]}
        />
        <CountList
          counts={[
            [t('releases.checks.marked'), marked],
            [t('releases.checks.proposed'), recordings - marked],
            [t('releases.checks.muted'), muted],
          ]}
        />
      </Stack>
    </Panel>
  );
}
