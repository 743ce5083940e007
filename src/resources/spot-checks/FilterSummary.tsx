import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { RecordContextProvider, ReferenceField } from 'react-admin';
import { NameField } from '../../components/fields/index.ts';
import { type MessageKey, useFormat, useT } from '../../i18n/index.ts';
import { useCategoryName } from '../categories/index.ts';
import { CompanyField, DeliveryField } from '../companies/index.ts';
import { ContributorField } from '../contributors/index.ts';

const labels: Partial<Record<string, MessageKey>> = {
  status: 'submission.status',
  flag: 'queue.flag',
  q: 'recordings.search.label',
  category_id: 'spotChecks.filter.category',
  category: 'spotChecks.filter.category',
  subcategories: 'lists.directOnly',
  contributor_id: 'submission.admin.contributor',
  company_id: 'submission.admin.company',
  delivery_id: 'deliveries.one',
  reviewer_id: 'submission.admin.assignee',
  date_filter: 'common.dates.label',
  start_date: 'common.dates.start',
  end_date: 'common.dates.end',
  from: 'common.dates.start',
  to: 'common.dates.end',
  decided_by: 'recordings.filters.decidedBy',
  reason: 'review.reason',
  method: 'releases.method',
  min_confidence: 'recordings.filters.minConfidence',
  max_confidence: 'recordings.filters.maxConfidence',
  confidence_band: 'submission.confidence.label',
  min_duration: 'recordings.filters.minDuration',
  max_duration: 'recordings.filters.maxDuration',
  min_loudness: 'recordings.filters.minLoudness',
  max_loudness: 'recordings.filters.maxLoudness',
  sample_rate: 'recordings.filters.sampleRate',
  metadata: 'recordings.filters.metadata',
  external_id: 'submission.admin.externalId',
  device: 'submission.device',
  spot_check_id: 'spotChecks.link.label',
  lot_part: 'spotChecks.filter.part',
};

const CategoryName = ({ id }: { id: string }) => useCategoryName({ category_id: id }).label;

/** Shows a filter of recordings as a tag for each of its parts. */
export function FilterSummary({ filter }: { filter: Record<string, unknown> }) {
  const t = useT();
  const format = useFormat();

  function valueOf(part: string, value: unknown): ReactNode {
    const text = String(value);
    if (typeof value === 'boolean') return null;
    switch (part) {
      case 'status':
        return t(
          `${/^(unreviewed|reviewed|not_withdrawn)$/.test(text) ? 'recordings.groups' : 'submission.statuses'}.${text}` as MessageKey,
        );
      case 'flag':
        return t(text === 'none' ? 'spotChecks.filter.noFlags' : (`submission.flags.${text}` as MessageKey));
      case 'date_filter':
        return t(`common.dates.${text}` as MessageKey);
      case 'start_date':
      case 'end_date':
      case 'from':
      case 'to':
        return format.date(text);
      case 'min_confidence':
      case 'max_confidence':
        return +(100 * Number(value)).toFixed(6);
      case 'confidence_band':
        return t('recordings.band', {
          from: 10 * Number(value),
          to: format.percent(10 * Number(value) + 10),
        });
      case 'category_id':
        return <CategoryName id={text} />;
      case 'contributor_id':
        return <ContributorField source={part} />;
      case 'company_id':
        return <CompanyField source={part} />;
      case 'delivery_id':
        return <DeliveryField source={part} />;
      case 'method':
        return t(`releases.checks.${text}` as MessageKey);
      case 'reviewer_id':
      case 'decided_by':
        return (
          <ReferenceField source={part} reference="users" link={false}>
            <NameField source="email" />
          </ReferenceField>
        );
      default:
        return text;
    }
  }

  const parts = Object.entries(filter).filter(([, value]) => value != null && value !== '');
  if (!parts.length) return t('spotChecks.filter.none');
  return (
    <RecordContextProvider value={filter}>
      <Stack direction="row" sx={{ gap: 0.75, flexWrap: 'wrap' }}>
        {parts.map(([part, value]) => (
          <Box key={part} sx={tag}>
            <span>{labels[part] ? t(labels[part]) : part}</span>
            <Box
              component="span"
              sx={{ color: 'text.primary', fontWeight: 560, '&:empty': { display: 'none' } }}
            >
              {valueOf(part, value)}
            </Box>
          </Box>
        ))}
      </Stack>
    </RecordContextProvider>
  );
}

const tag = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 0.75,
  px: 1,
  py: 0.25,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  color: 'text.secondary',
  fontSize: '0.8125rem',
  overflowWrap: 'anywhere',
  '& span *': { font: 'inherit' },
};
