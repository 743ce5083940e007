import { Alert, Stack } from '@mui/material';
import { useGetList } from 'react-admin';
import type { ReleaseSummary, ReleaseWarning } from '#contract/api/releases';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';
import { firstPageOf } from './MemberList.tsx';

/** What an admin should know before handing a release over. */
export function Warnings({ releaseId, summary }: { releaseId: string; summary: ReleaseSummary }) {
  const t = useT();
  const format = useFormat();
  const { total: amended } = useGetList('releaseAmendments', firstPageOf(releaseId));

  function textOf(warning: ReleaseWarning): string {
    switch (warning.kind) {
      case 'labels_missing':
        return t(`releases.warnings.missing.${warning.side}`, {
          ...format.count(warning.labels.length),
          labels: warning.labels.map((label) => displayName(label, t)).join(', '),
        });
      case 'originals':
        return t('dataset.tags');
      case 'seed_unused':
        return t('releases.warnings.seedUnused');
      case 'no_name_to_credit':
        return t('releases.warnings.noName', format.count(warning.count));
      case 'speech_unchecked':
        return t('releases.warnings.speechUnchecked', format.count(warning.count));
      case 'mutes_suggested':
        return t('releases.warnings.mutesSuggested', format.count(warning.count));
      case 'were_in_train':
        return t('releases.warnings.wereInTrain', { ...format.count(warning.count), name: warning.release });
      case 'metadata_keys_unused':
        return t('releases.warnings.keysUnused', { keys: warning.keys.join(', ') });
    }
  }

  const texts = [
    amended && t('releases.warnings.amended', format.count(amended)),
    ...summary.warnings.map(textOf),
    summary.left_out && t('releases.warnings.leftOut', format.count(summary.left_out)),
  ].filter(Boolean);
  if (!texts.length) return null;
  return (
    <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
      <Stack
        component="ul"
        sx={{ m: 0, gap: 0.75, pl: texts.length > 1 ? 2 : 0, listStyle: texts.length > 1 ? 'disc' : 'none' }}
      >
        {texts.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </Stack>
    </Alert>
  );
}
