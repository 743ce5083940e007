import { useRecordContext } from 'react-admin';
import type { ListedDelivery } from '#contract/api/deliveries';
import { Badge } from '../../components/Badge.tsx';
import { useT } from '../../i18n/index.ts';

const tones = {
  draft: 'neutral',
  uploading: 'info',
  importing: 'info',
  stopped: 'warning',
  in_review: 'warning',
  decided: 'success',
  withdrawing: 'neutral',
  withdrawn: 'neutral',
} as const;

/** Whether the server, or someone's upload, may be changing it at this moment. */
export const isUnderWay = ({ state, parts }: ListedDelivery) =>
  ['importing', 'stopped', 'withdrawing'].includes(state) || parts.received < parts.total;

export function StateField() {
  const t = useT();
  const delivery = useRecordContext<ListedDelivery>();
  if (!delivery) return null;
  const { state, recordings } = delivery;
  const shown = state !== 'imported' ? state : recordings.undecided ? 'in_review' : 'decided';
  return <Badge tone={tones[shown]}>{t(`deliveries.states.${shown}`)}</Badge>;
}
