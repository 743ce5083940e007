import { Button } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTakeUndoableMutation, useTranslate } from 'react-admin';
import { type Toast, toast } from 'react-hot-toast';

/** The toast of a write in react-admin's undoable mode. The write is sent when the toast goes, unless it was undone. */
export function UndoableToast({ toast: { id, visible }, children }: { toast: Toast; children: ReactNode }) {
  const translate = useTranslate();
  const takeMutation = useTakeUndoableMutation();
  const waiting = useRef<{ mutation?: ReturnType<typeof takeMutation> }>(undefined);
  useEffect(() => void (waiting.current ??= { mutation: takeMutation() }), [takeMutation]);

  function finish(isUndo: boolean) {
    waiting.current?.mutation?.({ isUndo });
    waiting.current = {};
  }

  useEffect(() => {
    if (!visible) return finish(false);
    const askToStay = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', askToStay);
    return () => window.removeEventListener('beforeunload', askToStay);
  }, [visible]);

  function undo() {
    finish(true);
    toast.dismiss(id);
  }

  return (
    <span>
      {children}
      <Button size="small" onClick={undo} sx={{ ml: 1.5, my: -1 }}>
        {translate('ra.action.undo')}
      </Button>
    </span>
  );
}
