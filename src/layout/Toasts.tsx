import { useTheme } from '@mui/material';
import { useEffect } from 'react';
import { useNotificationContext, useTakeUndoableMutation, useTranslate } from 'react-admin';
import { toast, Toaster } from 'react-hot-toast';

/** One stack for the console's own `toast` calls and for react-admin's notifications. It holds 20 at most. */
export function Toasts() {
  const { palette, shadows } = useTheme();
  const { notifications, takeNotification } = useNotificationContext();
  const takeMutation = useTakeUndoableMutation();
  const translate = useTranslate();

  useEffect(() => {
    const next = notifications.length > 0 && takeNotification();
    if (!next) return;
    const { message, type, notificationOptions: options } = next;
    // react-admin sends an undoable write only when its own notification closes, which here would be never.
    if (options?.undoable) takeMutation()?.({ isUndo: false });
    const text =
      typeof message === 'string' ? (
        translate(message, { _: message, ...options?.messageArgs })
      ) : (
        <>{message}</>
      );
    (type === 'error' || type === 'warning' ? toast.error : toast.success)(text);
  }, [notifications, takeNotification, takeMutation, translate]);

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
