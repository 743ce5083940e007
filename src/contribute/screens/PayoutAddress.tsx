import { type FormEvent, useState } from 'react';
import { Failure } from '../parts/Frame.tsx';
import { Notice } from '../parts/Notice.tsx';
import { useChange, useSession } from '../session.ts';
import { useWords } from '../words/index.ts';

export function PayoutAddress() {
  const { address: words, cancel, takeBack } = useWords();
  const { api, account } = useSession();
  const { payout_address, requested_payout_address: requested } = account;
  const [isEditing, setEditing] = useState(false);
  const request = useChange(async (address: string | null) => {
    await api.call('PUT /contributor/payout_address', { body: { payout_address: address } });
    setEditing(false);
  });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    request.mutate(String(new FormData(event.currentTarget).get('address')));
  }

  return (
    <section className="card">
      <h2>{words.title}</h2>
      {payout_address ? <p>{payout_address}</p> : !requested && <p className="hint">{words.none}</p>}
      {requested && (
        <Notice tone="info">
          <p>{words.requested(requested)}</p>
          <button className="secondary" disabled={request.isPending} onClick={() => request.mutate(null)}>
            {takeBack}
          </button>
        </Notice>
      )}
      {account.payout_address_declined && <Notice tone="warning">{words.declined}</Notice>}
      <Failure error={request.error} />
      {isEditing ? (
        <form onSubmit={submit}>
          <label>
            {words.label}
            <input
              name="address"
              inputMode="email"
              autoCapitalize="none"
              autoComplete="email"
              required
              maxLength={127}
              autoFocus
            />
            <span className="hint">{words.hint}</span>
          </label>
          <div className="row">
            <button type="button" className="secondary" onClick={() => setEditing(false)}>
              {cancel}
            </button>
            <button disabled={request.isPending}>{words.save}</button>
          </div>
        </form>
      ) : (
        <button className="secondary" onClick={() => setEditing(true)}>
          {payout_address || requested ? words.change : words.add}
        </button>
      )}
    </section>
  );
}
