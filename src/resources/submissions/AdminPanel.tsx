import { Link, Stack, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from '../../authProvider/index.ts';
import { Badge } from '../../components/Badge.tsx';
import { StatusBadge } from '../../components/badges.tsx';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { type LoadedSubmission, useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { AdminActions } from './AdminActions.tsx';
import { History } from './History.tsx';

/** This is shown only to an admin. */
export function AdminPanel({ submission }: { submission: LoadedSubmission }) {
  const t = useT();
  const linked = useBackend().has('earshot');
  const { contributor, history, gold } = submission;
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
              <Link component={RouterLink} to={`/admin/contributors/${contributor.id}`}>
                {contributor.name}
              </Link>
            ) : (
              (contributor?.name ?? t('common.notAvailable'))
            ),
          ],
          [t('submission.admin.company'), submission.company?.name],
          [t('submission.admin.externalId'), submission.external_id],
        ]}
      />
      <AdminActions submission={submission} />
      {!!history?.length && (
        <>
          <Typography variant="h3" sx={{ mt: 2.5, mb: 1 }}>
            {t('submission.admin.history')}
          </Typography>
          <History events={history} />
        </>
      )}
    </Panel>
  );
}
