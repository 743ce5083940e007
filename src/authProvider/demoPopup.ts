import type { ResponseOf } from '#contract/api/calls';
import { MessageError } from '../i18n/index.ts';

type Session = ResponseOf<'POST /auth/demo/session'>;

const messageType = 'earshot:demo-session';

/** Resolves to the session of the account chosen in the popup, or to null when it is closed. */
export function openDemoPopup(): Promise<Session | null> {
  const [width, height] = [460, 660];
  const left = window.screenX + (window.outerWidth - width) / 2;
  const popup = window.open(
    '/demo-sign-in',
    '_blank',
    `popup,width=${width},height=${height},left=${left},top=120`,
  );
  if (!popup) return Promise.reject(new MessageError('auth.errors.popupBlocked'));

  return new Promise((resolve) => {
    const poll = setInterval(() => popup.closed && finish(null), 300);
    const onMessage = ({ source, origin, data }: MessageEvent) => {
      if (source === popup && origin === location.origin && data?.type === messageType) finish(data.session);
    };
    const finish = (session: Session | null) => {
      clearInterval(poll);
      window.removeEventListener('message', onMessage);
      // The opener closes the popup, so that it never sees it closed before the message arrives.
      popup.close();
      resolve(session);
    };
    window.addEventListener('message', onMessage);
  });
}

export function handToOpener(session: Session) {
  window.opener?.postMessage({ type: messageType, session }, location.origin);
}
