import { type DescriptionItem, DescriptionList } from '../../components/DescriptionList.tsx';
import { Panel } from '../../components/Panel.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useCategoryName } from '../categories/index.ts';

const labelOf = (key: string) =>
  key.replaceAll('_', ' ').replace(/(^|\s)\p{Ll}/gu, (start) => start.toUpperCase());

const textOf = (value: unknown) =>
  value == null ? null : typeof value === 'object' ? JSON.stringify(value) : String(value);

const deviceOf = (device: LoadedSubmission['device_info']) =>
  device && typeof device === 'object'
    ? Object.entries(device)
        .map(([key, value]) => `${labelOf(key)}: ${textOf(value) ?? ''}`)
        .join('\n')
    : device;

export function MetadataPanel({ submission }: { submission: LoadedSubmission }) {
  const t = useT();
  const format = useFormat();
  const category = useCategoryName(submission);
  return (
    <Panel title={t('submission.metadata')}>
      <DescriptionList
        items={[
          [t('categories.label'), category.label],
          [t('submission.submitted'), format.dateTime(submission.submitted_at)],
          [t('submission.device'), deviceOf(submission.device_info) || t('common.notAvailable')],
          [t('submission.file'), !submission.withdrawn_at ? submission.original_name : null],
          [t('submission.id'), submission.id],
          ...Object.entries(submission.submission_metadata).map(([key, value]): DescriptionItem => [
            labelOf(key),
            textOf(value) ?? t('common.notAvailable'),
          ]),
        ]}
      />
    </Panel>
  );
}
