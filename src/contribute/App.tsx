import { useEffect, useMemo, useState } from 'react';
import type { OwnAccount } from '#contract/api/contributing';
import { forgetLink, useAddress } from './address.ts';
import { createApi, isLastingRefusal, isRefusal } from './api.ts';
import { LeftBehind } from './outbox/LeftBehind.tsx';
import { Outbox } from './outbox/Outbox.ts';
import { Frame, Opening } from './parts/Frame.tsx';
import { Join } from './screens/Join.tsx';
import { Screens } from './screens/Screens.tsx';
import { WhoIsHere } from './screens/WhoIsHere.tsx';
import { lastContributorId, savedToken, SessionContext, signIn, useAccount } from './session.ts';
import { useWords } from './words/index.ts';

/** Decides who is here: someone with a link, someone who is invited, or someone who has been here before. */
export function App() {
  const words = useWords();
  const saved = savedToken.useValue();
  const { token: linked, invitation } = useAddress();
  if (linked) return <WithLink key={linked} linked={linked} saved={saved} />;
  if (invitation) return <Invited key={invitation} invitation={invitation} saved={saved} />;
  if (saved) return <Returning key={saved} token={saved} />;
  return (
    <Frame>
      <section className="card">
        <h1>{words.noLink.title}</h1>
        <p>{words.noLink.text}</p>
      </section>
    </Frame>
  );
}

/** The saved token may be someone's only key. A link replaces it once the link has worked, and if that takes nobody's place. */
function WithLink({ linked, saved }: { linked: string; saved: string | null }) {
  const words = useWords();
  const [arriving, present] = [useAccount(linked), useAccount(saved)];
  const account = arriving.error ? undefined : arriving.data;
  const isFree = !saved || isLastingRefusal(present.error) || (!!account && present.data?.id === account.id);
  useEffect(() => {
    if (account && isFree) signIn(linked);
  }, [account, isFree, linked]);

  if (account && present.data && !isFree)
    return (
      <WhoIsHere
        present={present.data}
        other={words.who.switchTo(account.name)}
        onOther={() => signIn(linked)}
      />
    );
  const failed = account && isFree ? undefined : [arriving, present].find(({ error }) => error);
  return (
    <Opening error={failed?.error ?? null} onRetry={failed?.refetch}>
      {isRefusal(arriving.error) && saved && saved !== linked && (
        <button className="secondary" onClick={forgetLink}>
          {words.who.useSaved}
        </button>
      )}
    </Opening>
  );
}

function Invited({ invitation, saved }: { invitation: string; saved: string | null }) {
  const words = useWords();
  const { data: present, error, refetch } = useAccount(saved);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  if (!saved || isSomeoneElse || isLastingRefusal(error)) return <Join invitation={invitation} />;
  if (present)
    return <WhoIsHere present={present} other={words.who.joinAnew} onOther={() => setSomeoneElse(true)} />;
  return <Opening error={error} onRetry={refetch} />;
}

function Returning({ token }: { token: string }) {
  const { data: account, error, refetch } = useAccount(token);
  if (account && !isRefusal(error)) return <SignedIn token={token} account={account} />;
  return (
    <Opening error={error} onRetry={refetch}>
      {error && <LeftBehind />}
    </Opening>
  );
}

function SignedIn({ token, account }: { token: string; account: OwnAccount }) {
  const api = useMemo(() => createApi(token), [token]);
  const outbox = useMemo(() => new Outbox(api, account.id), [api, account.id]);
  useEffect(() => outbox.start(), [outbox]);
  useEffect(() => lastContributorId.set(account.id), [account.id]);
  return (
    <SessionContext value={{ token, api, account, outbox }}>
      <Screens />
    </SessionContext>
  );
}
