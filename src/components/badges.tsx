import type { AnyStatus, Decision, Flag } from '#contract/constants';
import { useT } from '../i18n/index.ts';
import { Badge, type Tone } from './Badge.tsx';

const statusTones: Record<AnyStatus, Tone | undefined> = {
  pending: 'warning',
  under_review: 'warning',
  approved: 'success',
  rejected: 'error',
  withdrawn: undefined,
};

export function StatusBadge({ status }: { status: AnyStatus }) {
  const t = useT();
  return <Badge tone={statusTones[status]}>{t(`submission.statuses.${status}`)}</Badge>;
}

export function DecisionBadge({ decision }: { decision: Decision | undefined }) {
  const t = useT();
  if (decision !== 'approve' && decision !== 'reject')
    return <Badge>{decision ?? t('common.notAvailable')}</Badge>;
  return (
    <Badge tone={decision === 'approve' ? 'success' : 'error'}>{t(`review.decisions.${decision}`)}</Badge>
  );
}

/** Takes a score from 0 to 1. */
export function ConfidenceBadge({ score }: { score: number | null | undefined }) {
  const t = useT();
  if (score == null) return <Badge>{t('common.notAvailable')}</Badge>;
  if (score >= 0.7) return <Badge tone="success">{t('submission.confidence.high')}</Badge>;
  if (score >= 0.3) return <Badge tone="warning">{t('submission.confidence.medium')}</Badge>;
  return <Badge tone="error">{t('submission.confidence.low')}</Badge>;
}

export function FlagBadges({ flags }: { flags: readonly Flag[] }) {
  const t = useT();
  return flags.map((flag) => (
    <Badge key={flag} tone="error">
      {t(`submission.flags.${flag}`)}
    </Badge>
  ));
}
