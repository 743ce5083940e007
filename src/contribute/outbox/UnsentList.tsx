import { useCallback } from 'react';
import { ConfirmButton } from '../parts/ConfirmButton.tsx';
import { useWords } from '../words/index.ts';
import { type Entry, isRefusedForGood } from './Outbox.ts';

interface Props {
  recordings: Entry[];
  onDiscard: (id: string) => void;
  onResend?: (id: string) => void;
}

/** The recordings that are only on this device. Each can be heard, saved as a file or thrown away. */
export function UnsentList({ recordings, ...actions }: Props) {
  const words = useWords();
  if (!recordings.length) return null;
  return (
    <>
      <h2>{words.outbox.unsent}</h2>
      <ul className="list unsent">
        {recordings.map((recording) => (
          <Unsent key={recording.id} recording={recording} {...actions} />
        ))}
      </ul>
    </>
  );
}

function Unsent({ recording, onDiscard, onResend }: Omit<Props, 'recordings'> & { recording: Entry }) {
  const words = useWords();
  const { id, category, audio, fileName, addedAt, error } = recording;
  const isRefused = isRefusedForGood(recording);
  const pointAtAudio = useCallback(
    (element: HTMLElement | null) => {
      const url = URL.createObjectURL(new Blob([audio]));
      element?.setAttribute(element instanceof HTMLAudioElement ? 'src' : 'href', url);
      return () => URL.revokeObjectURL(url);
    },
    [audio],
  );
  return (
    <li>
      <div className="row">
        <strong>{words.category(category)}</strong>
        <span className="hint">{words.time(addedAt)}</span>
      </div>
      {error && <p>{words.explain(error)}</p>}
      {isRefused && onResend && (
        <button className="secondary" onClick={() => onResend(id)}>
          {words.outbox.resend}
        </button>
      )}
      <audio ref={pointAtAudio} controls preload="none" aria-label={words.take.playBack} />
      <div className="row">
        <a className="button secondary" ref={pointAtAudio} download={fileName}>
          {words.outbox.download}
        </a>
        <ConfirmButton
          label={words.outbox.discard}
          question={words.outbox.discardQuestion}
          onConfirm={() => onDiscard(id)}
        >
          <p>{recording.wasTried && !isRefused ? words.outbox.discardTriedText : words.outbox.discardText}</p>
        </ConfirmButton>
      </div>
    </li>
  );
}
