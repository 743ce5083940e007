import { Box, Typography } from '@mui/material';
import { RecordContextProvider } from 'react-admin';
import type { BulkOutcome, BulkRequest } from '#contract/api/corrections';
import { isUuid } from '#contract/ids';
import { type DescriptionItem, DescriptionList } from '../../components/DescriptionList.tsx';
import { LeftOutAlert } from '../../components/LeftOutAlert.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useCategoryName } from '../categories/index.ts';
import { CompanyField } from '../companies/index.ts';
import { ContributorField } from '../contributors/index.ts';
import { reasonLabel } from '../rejection-reasons/index.ts';

/** States how many recordings a bulk action would change, and what that would do to contributors' earnings. */
export function CorrectionPreview({ request, outcome }: { request: BulkRequest; outcome: BulkOutcome }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { label: category } = useCategoryName({ category_id: request.category_id });
  const { credited, reversed } = outcome.money;
  const words = { ...format.count(outcome.done), category, reason: reasonLabel(request.reason ?? '', t) };
  const difference = credited - reversed;

  return (
    <>
      <Box role="status" sx={{ p: 2, borderRadius: 1.25, bgcolor: 'background.default' }}>
        <Typography sx={{ mb: 1, fontWeight: 600, overflowWrap: 'anywhere' }}>
          {outcome.done ? t(`corrections.${request.action}.preview`, words) : t('corrections.nothing')}
        </Typography>
        {request.action === 'set' && <NewValues request={request} />}
        {credited || reversed ? (
          <DescriptionList
            items={[
              [t('corrections.money.reversed'), format.money(reversed, currency)],
              [t('corrections.money.credited'), format.money(credited, currency)],
              [
                t('corrections.money.difference'),
                (difference > 0 ? '+' : '') + format.money(difference, currency),
              ],
            ]}
          />
        ) : (
          <Typography variant="body2" color="textSecondary">
            {t('corrections.money.none')}
          </Typography>
        )}
      </Box>
      <LeftOutAlert title="corrections.unaffected" leftOut={outcome.failed} />
    </>
  );
}

function NewValues({ request }: { request: BulkRequest }) {
  const t = useT();
  const format = useFormat();
  const { contributor, company, ai_confidence, submission_metadata = {} } = request;
  const typed =
    contributor && !isUuid(contributor) && t('corrections.set.typedContributor', { name: contributor });
  return (
    <RecordContextProvider value={request}>
      <Box sx={{ pb: 1.5, mb: 1.5, borderBottom: 1, borderColor: 'divider' }}>
        <DescriptionList
          items={[
            [
              t('submission.admin.contributor'),
              contributor && (typed || <ContributorField source="contributor" />),
            ],
            [t('submission.admin.company'), company && <CompanyField source="company" />],
            [
              t('submission.confidence.label'),
              ai_confidence == null ? null : format.confidence(ai_confidence),
            ],
            ...Object.entries(submission_metadata).map(([key, value]): DescriptionItem => [
              key,
              String(value ?? t('corrections.set.removed')),
            ]),
          ]}
        />
      </Box>
    </RecordContextProvider>
  );
}
