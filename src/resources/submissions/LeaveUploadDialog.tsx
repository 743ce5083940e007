import { useBlocker } from 'react-router-dom';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useFormat, useT } from '../../i18n/index.ts';

/** While it is mounted, Back and any other way off the page asks first. */
export function LeaveUploadDialog({ remaining }: { remaining: number }) {
  const t = useT();
  const format = useFormat();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      historyAction === 'POP' || currentLocation.pathname !== nextLocation.pathname,
  );
  if (blocker.state !== 'blocked') return null;
  return (
    <ActionDialog
      title={t('upload.leave.title')}
      text={t('upload.leave.text', format.count(remaining))}
      closeLabel={t('upload.leave.stay')}
      submit={{ label: t('upload.leave.confirm'), destructive: true, run: blocker.proceed }}
      onClose={blocker.reset}
    />
  );
}
