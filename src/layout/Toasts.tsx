import { useTheme } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { type NotificationPayload, useNotificationContext, useTranslate } from 'react-admin';
import { toast, Toaster } from 'react-hot-toast';
import { UndoableToast } from './UndoableToast.tsx';

const shown = new WeakSet<NotificationPayload>();
const isMessageKey = (message: string) => /^\w+(\.[\w-]+)+$/.test(message);
const toastOf = { success: toast.success, error: toast.error, warning: toast.error, info: toast };

/**
 * Shows what `useNotify` is given. react-admin's own component shows one notification at a time, while this stacks up
 * to 20. It takes three more options: a notification replaces an earlier one with the same `id`, or with `dismiss`
 * removes it, and one that is `loading` stays until it is replaced.
 */
export function Toasts() {
  const { palette, shadows } = useTheme();
  const { notifications, setNotifications } = useNotificationContext();
  const translate = useTranslate();

  const show = useEffectEvent(({ message, type, notificationOptions = {} }: NotificationPayload) => {
    const { id, loading, dismiss, undoable, autoHideDuration, messageArgs } = notificationOptions;
    if (dismiss) return toast.remove(id);
    // Anything but a key may hold people's text, which must not be read as a template.
    const text: ReactNode =
      typeof message === 'string' && isMessageKey(message)
        ? translate(message, { _: message, ...messageArgs })
        : message;
    const options = {
      ...(id && { id }),
      ...(autoHideDuration !== undefined && { duration: autoHideDuration ?? Infinity }),
    };
    if (undoable) toast((state) => <UndoableToast toast={state}>{text}</UndoableToast>, options);
    else (loading ? toast.loading : toastOf[type])(<>{text}</>, options);
  });

  useEffect(() => {
    if (!notifications.length) return;
    for (const notification of notifications.filter((each) => !shown.has(each))) {
      shown.add(notification);
      show(notification);
    }
    setNotifications((current) => current.filter((each) => !shown.has(each)));
  }, [notifications, setNotifications]);

  return (
    <Toaster
      position="top-center"
      toastOptions={{
        duration: 4000,
        success: {
          duration: 2000,
          iconTheme: { primary: palette.success.main, secondary: palette.background.paper },
        },
        error: { iconTheme: { primary: palette.error.main, secondary: palette.background.paper } },
        loading: { duration: Infinity },
        style: {
          maxWidth: 480,
          fontSize: '0.875rem',
          overflowWrap: 'anywhere',
          color: palette.text.primary,
          background: palette.background.paper,
          border: `1px solid ${palette.divider}`,
          boxShadow: shadows[4],
        },
      }}
    />
  );
}
