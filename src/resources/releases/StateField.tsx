import { useRecordContext } from 'react-admin';
import type { Release } from '#contract/api/releases';
import { Badge } from '../../components/Badge.tsx';
import { useT } from '../../i18n/index.ts';

const tones = { waiting: 'info', making: 'info', ready: 'success', failed: 'error' } as const;

export const isUnfinished = ({ state }: Release) => state === 'waiting' || state === 'making';

export function StateField() {
  const t = useT();
  const release = useRecordContext<Release>();
  return release && <Badge tone={tones[release.state]}>{t(`releases.states.${release.state}`)}</Badge>;
}
