import { useEffect } from 'react';
import { addresses, useAddress } from '../address.ts';
import { Notice } from '../parts/Notice.tsx';
import { useHeldTakes } from '../recording/heldTakes.ts';
import { WithdrawButton } from '../recording/WithdrawButton.tsx';
import { useSession } from '../session.ts';
import { useWords } from '../words/index.ts';
import { type Entry, isRefusedForGood } from './Outbox.ts';

const ARRIVAL_SHOWN_MS = 6000;

/** Tells what is on its way, what has just arrived and what has not been sent. It is at the foot of every screen. */
export function OutboxStatus() {
  const words = useWords();
  const { screen, id } = useAddress();
  const entries = useSession().outbox.entries.useValue();
  const waiting = entries.filter((entry) => !isRefusedForGood(entry));
  const refused = screen === 'recordings' ? undefined : entries.filter(isRefusedForGood).at(-1);
  const held = useHeldTakes().takes.find(({ category }) => category.id !== id);
  return (
    <div className="outbox">
      <Arrival />
      {waiting[0] && (
        <Waiting first={waiting.find(({ progress }) => progress !== undefined) ?? waiting[0]} all={waiting} />
      )}
      {refused?.error && (
        <Notice tone="error">
          <p>
            {words.outbox.notSent(words.category(refused.category))} {words.explain(refused.error)}{' '}
            <a href={addresses.recordings}>{words.outbox.saveOrDiscard}</a>
          </p>
        </Notice>
      )}
      {held && (
        <Notice tone="info">
          <a href={addresses.record(held.category.id)}>{words.outbox.held(words.category(held.category))}</a>
        </Notice>
      )}
    </div>
  );
}

function Arrival() {
  const words = useWords();
  const { outbox } = useSession();
  const arrival = outbox.arrival.useValue();
  useEffect(() => {
    if (!arrival || arrival.recording.warnings.length) return;
    const timer = setTimeout(outbox.dismissArrival, ARRIVAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [arrival, outbox]);
  if (!arrival) return null;

  const { recording, category } = arrival;
  return (
    <Notice tone={recording.warnings.length ? 'warning' : 'success'}>
      <p>{words.outbox.sent(words.category(category))}</p>
      {recording.warnings.map((warning) => (
        <p key={warning}>{words.warning(warning, category.requirements)}</p>
      ))}
      {recording.warnings.length > 0 && (
        <div className="row">
          <WithdrawButton recording={recording} />
          <button className="secondary" onClick={outbox.dismissArrival}>
            {words.outbox.keep}
          </button>
        </div>
      )}
    </Notice>
  );
}

function Waiting({ first: { error, progress = 0 }, all }: { first: Entry; all: Entry[] }) {
  const words = useWords();
  const { outbox } = useSession();
  if (!error)
    return (
      <Notice tone="info">
        <p>{words.outbox.sending(all.length)}</p>
        <progress value={progress} aria-label={words.outbox.sending(all.length)} />
      </Notice>
    );
  return (
    <Notice tone="warning">
      <p>
        {words.explain(error)}{' '}
        {all.every(({ isSaved }) => isSaved) ? words.outbox.saved(all.length) : words.outbox.keepOpen}
      </p>
      <button className="secondary" onClick={outbox.sendNow}>
        {words.retry}
      </button>
    </Notice>
  );
}
