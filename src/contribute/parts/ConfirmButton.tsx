import { type ReactNode, useId, useRef } from 'react';
import { useWords } from '../words/index.ts';

interface Props {
  label: string;
  question: string;
  /** What will happen. */
  children: ReactNode;
  disabled?: boolean;
  onConfirm: () => void;
}

export function ConfirmButton({ label, question, children, disabled, onConfirm }: Props) {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <button
        type="button"
        className="quiet danger"
        disabled={disabled}
        onClick={() => dialog.current?.showModal()}
      >
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <h2 id={id}>{question}</h2>
        {children}
        <form method="dialog" className="row">
          <button className="secondary">{words.cancel}</button>
          <button className="danger" onClick={onConfirm}>
            {label}
          </button>
        </form>
      </dialog>
    </>
  );
}
