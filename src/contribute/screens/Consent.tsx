import { useState } from 'react';
import type { Terms } from '#contract/api/terms';
import { Failure } from '../parts/Frame.tsx';
import { TermsText } from '../parts/TermsText.tsx';
import { useChange, useSession } from '../session.ts';
import { useWords } from '../words/index.ts';

export function Consent({ terms }: { terms: Terms }) {
  const words = useWords();
  const { api, account, outbox } = useSession();
  const [isTicked, setTicked] = useState(false);
  const accept = useChange(async () => {
    await api.call('POST /contributor/consent', { body: { terms_version: terms.version } });
    outbox.sendNow();
  });
  return (
    <>
      <h1>{account.consent ? words.terms.changed : words.terms.title}</h1>
      <p className="lead">{words.terms.text}</p>
      <section className="card">
        <TermsText terms={terms} />
      </section>
      <label className="tick">
        <input type="checkbox" checked={isTicked} onChange={({ target }) => setTicked(target.checked)} />
        {words.terms.tick}
      </label>
      <Failure error={accept.error} />
      <button disabled={!isTicked || accept.isPending} onClick={() => accept.mutate()}>
        {words.terms.accept}
      </button>
    </>
  );
}
