import type { OwnPayout } from '#contract/api/contributing';
import { ConfirmButton } from '../parts/ConfirmButton.tsx';
import { CopyLinkButton } from '../parts/CopyLinkButton.tsx';
import { Failure } from '../parts/Frame.tsx';
import { TermsText } from '../parts/TermsText.tsx';
import { Notice } from '../parts/Notice.tsx';
import { PagedList } from '../parts/PagedList.tsx';
import { savedToken, useChange, useSession } from '../session.ts';
import { useWords } from '../words/index.ts';
import { PayoutAddress } from './PayoutAddress.tsx';

export function Account() {
  const words = useWords();
  const { api, account } = useSession();
  const { name, balance, total_made, payout_minimum, currency } = account;
  return (
    <>
      <h1>{name}</h1>
      <dl className="figures">
        <div>
          <dt>{words.account.balance}</dt>
          <dd>{words.money(balance, currency)}</dd>
        </div>
        <div>
          <dt>{words.account.totalMade}</dt>
          <dd>{words.money(total_made, currency)}</dd>
        </div>
      </dl>
      {balance < 0 && <p className="hint">{words.account.negative}</p>}
      {payout_minimum > 0 && (
        <p className="hint">{words.account.minimum(words.money(payout_minimum, currency))}</p>
      )}
      <PayoutAddress />
      <h2>{words.payouts.title}</h2>
      <PagedList
        name="payouts"
        load={(skip) => api.call('GET /contributor/payouts', { query: { skip } })}
        empty={words.payouts.none}
      >
        {(payout) => <Payout {...payout} />}
      </PagedList>
      <OwnLink />
      <OwnData />
    </>
  );
}

const tones: Partial<Record<OwnPayout['status'], string>> = {
  COMPLETED: 'success',
  FAILED: 'error',
  UNCLAIMED: 'warning',
};

function Payout({ amount, status, requested_at, address }: OwnPayout) {
  const words = useWords();
  const { currency } = useSession().account;
  return (
    <>
      <div className="row">
        <strong>{words.money(amount, currency)}</strong>
        <span className={`badge ${tones[status] ?? ''}`}>{words.payouts.statuses[status]}</span>
      </div>
      <p className="hint">{[words.time(requested_at), address].filter(Boolean).join(' · ')}</p>
    </>
  );
}

function OwnLink() {
  const { link: words } = useWords();
  const unsent = useSession().outbox.entries.useValue().length;
  return (
    <section className="card">
      <h2>{words.title}</h2>
      <p className="hint">{words.text}</p>
      <CopyLinkButton />
      <ConfirmButton
        label={words.signOut}
        question={words.signOutQuestion}
        onConfirm={() => savedToken.set(null)}
      >
        <p>{words.signOutText}</p>
        {unsent > 0 && <p>{words.signOutUnsent(unsent)}</p>}
      </ConfirmButton>
    </section>
  );
}

function OwnData() {
  const words = useWords();
  const { api, account, outbox } = useSession();
  const { terms, consent, erasure_requested_at } = account;
  const erasure = useChange(async (requested: boolean) => {
    await api.call('PUT /contributor/erasure', { body: { requested } });
    outbox.sendNow();
  });
  return (
    <section className="card">
      <h2>{words.erasure.title}</h2>
      {consent && (
        <p className="hint">
          {words.terms.accepted(consent.terms_version, words.time(consent.consented_at))}
        </p>
      )}
      {terms && (
        <details>
          <summary>{words.terms.read(terms.version)}</summary>
          <TermsText terms={terms} />
        </details>
      )}
      <Failure error={erasure.error} />
      {erasure_requested_at ? (
        <Notice tone="warning">
          <p>{words.erasure.requested(words.time(erasure_requested_at))}</p>
          <button className="secondary" disabled={erasure.isPending} onClick={() => erasure.mutate(false)}>
            {words.takeBack}
          </button>
        </Notice>
      ) : (
        <ConfirmButton
          label={words.erasure.ask}
          question={words.erasure.question}
          disabled={erasure.isPending}
          onConfirm={() => erasure.mutate(true)}
        >
          <p>{words.erasure.text}</p>
        </ConfirmButton>
      )}
    </section>
  );
}
