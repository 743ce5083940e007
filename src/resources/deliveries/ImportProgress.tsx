import { Alert } from '@mui/material';
import type { Delivery } from '#contract/api/deliveries';
import { useFormat, useT } from '../../i18n/index.ts';
import { ProgressPanel } from './ProgressPanel.tsx';

export function ImportProgress({ delivery: { state, source, rows, error } }: { delivery: Delivery }) {
  const t = useT();
  const format = useFormat();
  const done = rows.imported + rows.failed + rows.missing + rows.repeat;
  const total = done + rows.waiting;
  const byCommand = source === 'command';
  return (
    <ProgressPanel
      title={t('deliveries.importing.title')}
      share={total && done / total}
      text={t('deliveries.importing.progress', { done: format.number(done), total: format.number(total) })}
      hint={
        state !== 'stopped' && !error && t(`deliveries.importing.${byCommand ? 'byCommand' : 'background'}`)
      }
    >
      {(state === 'stopped' || error) && (
        <Alert severity="warning">
          {error} {t(`deliveries.importing.${byCommand ? 'stopped' : 'paused'}`)}
        </Alert>
      )}
    </ProgressPanel>
  );
}
