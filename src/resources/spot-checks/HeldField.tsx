import { useRecordContext } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { Badge } from '../../components/Badge.tsx';
import { useT } from '../../i18n/index.ts';

/** Marks a recording in a list that a spot check holds back from review. */
export function HeldField() {
  const t = useT();
  if (!useRecordContext<Submission>()?.held) return null;
  return (
    <span title={t('spotChecks.heldHint')}>
      <Badge tone="info">{t('spotChecks.held')}</Badge>
    </span>
  );
}
