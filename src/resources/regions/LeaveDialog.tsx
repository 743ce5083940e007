import { useEffect, useEffectEvent } from 'react';
import { useBlocker } from 'react-router-dom';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { type MessageKey, useT } from '../../i18n/index.ts';

interface Props {
  /** Whether leaving would lose marks. It is called at the moment of leaving. */
  when: () => boolean;
  text: MessageKey;
}

/** Asks before Back, a link, a reload or closing the tab loses marks. */
export function LeaveDialog({ when, text }: Props) {
  const t = useT();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname && when(),
  );
  const onUnload = useEffectEvent((event: Event) => when() && event.preventDefault());
  useEffect(() => {
    const askToStay = (event: Event) => void onUnload(event);
    window.addEventListener('beforeunload', askToStay);
    return () => window.removeEventListener('beforeunload', askToStay);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <ActionDialog
      title={t('regions.leave.title')}
      text={t(text)}
      closeLabel={t('regions.leave.stay')}
      submit={{ label: t('regions.leave.confirm'), destructive: true, run: blocker.proceed }}
      onClose={blocker.reset}
    />
  );
}
