import { Box, Stack, Typography } from '@mui/material';
import { useCan } from '../../authProvider/index.ts';
import { Badge } from '../../components/Badge.tsx';
import { StatusBadge } from '../../components/badges.tsx';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { Name } from '../../components/fields/index.ts';
import { eventsLink } from '../../components/listLink.ts';
import { Panel } from '../../components/Panel.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { type LoadedSubmission, useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { DeliveryLink } from '../companies/index.ts';
import { ContributorLink } from '../contributors/index.ts';
import { ReleaseLinks, useReleases } from '../releases/index.ts';
import { SpotCheckLink } from '../spot-checks/index.ts';
import { AdminActions } from './AdminActions.tsx';
import { History } from './History.tsx';

/** This is shown only to an admin. */
export function AdminPanel({ submission }: { submission: LoadedSubmission }) {
  const t = useT();
  const format = useFormat();
  const linked = useBackend().has('earshot');
  const { contributor, history, gold, spot_check, consent, delivery } = submission;
  const releases = useReleases({ submission_id: submission.id }).data?.data;
  if (!useCan('manage')) return null;

  return (
    <Panel
      title={t('submission.admin.title')}
      action={
        <Stack direction="row" spacing={1}>
          {gold && <Badge tone="warning">{t('review.gold.label')}</Badge>}
          <StatusBadge status={submission.status} />
        </Stack>
      }
    >
      <DescriptionList
        items={[
          [
            t('submission.admin.assignee'),
            submission.assigned_reviewer?.email ?? t('submission.admin.unassigned'),
          ],
          [
            t('submission.admin.contributor'),
            contributor && linked ? (
              <Box sx={{ '--name-width': '100%' }}>
                <ContributorLink id={contributor.id} name={<Name>{contributor.name}</Name>} />
              </Box>
            ) : (
              (contributor?.name ?? t('common.notAvailable'))
            ),
          ],
          [
            t('contributors.link.consent'),
            linked && consent
              ? t('contributors.link.consentValue', {
                  version: consent.terms_version,
                  date: format.dateTime(consent.consented_at),
                })
              : null,
          ],
          [t('submission.admin.company'), submission.company?.name],
          [t('deliveries.one'), linked && delivery ? <DeliveryLink {...delivery} /> : null],
          [t('submission.admin.externalId'), submission.external_id],
          [t('spotChecks.link.label'), spot_check && <SpotCheckLink {...spot_check} />],
          [t('releases.title'), releases?.length ? <ReleaseLinks releases={releases} /> : null],
        ]}
      />
      <AdminActions submission={submission} />
      {linked && !!history?.length && (
        <>
          <Stack
            direction="row"
            sx={{ mt: 2.5, mb: 1, gap: 1, justifyContent: 'space-between', typography: 'body2' }}
          >
            <Typography variant="h3">{t('submission.admin.history')}</Typography>
            <TextLink to={eventsLink({ submission_id: submission.id })}>{t('audit.show')}</TextLink>
          </Stack>
          <History events={history} />
        </>
      )}
    </Panel>
  );
}
