import { useRecordContext } from 'react-admin';
import type { ListedSpotCheck } from '#contract/api/spotChecks';
import { Badge } from '../../components/Badge.tsx';
import { useT } from '../../i18n/index.ts';
import { shownState } from './wording.ts';

const tones = {
  sampling: 'info',
  passed: 'warning',
  accepted: 'success',
  failed: 'error',
  abandoned: 'neutral',
  taken_back: 'neutral',
} as const;

export function StateField() {
  const t = useT();
  const check = useRecordContext<ListedSpotCheck>();
  if (!check) return null;
  if (check.unfinished) return <Badge tone="warning">{t('spotChecks.states.unfinished')}</Badge>;
  const state = shownState(check);
  return <Badge tone={tones[state]}>{t(`spotChecks.states.${state}`)}</Badge>;
}
