import { useEffect } from 'react';
import { addresses, useAddress } from '../address.ts';
import { queryClient } from '../api.ts';
import { OutboxStatus } from '../outbox/OutboxStatus.tsx';
import { Frame } from '../parts/Frame.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Notice } from '../parts/Notice.tsx';
import { useSession } from '../session.ts';
import { useWords } from '../words/index.ts';
import { Account } from './Account.tsx';
import { Consent } from './Consent.tsx';
import { Record } from './Record.tsx';
import { Recordings } from './Recordings.tsx';
import { Wanted } from './Wanted.tsx';

const tabs = [
  { name: 'wanted', icon: 'microphone' },
  { name: 'recordings', icon: 'list' },
  { name: 'account', icon: 'wallet' },
] as const;

export function Screens() {
  const words = useWords();
  const { screen, id } = useAddress();
  const current = screen === 'recordings' || screen === 'account' ? screen : 'wanted';
  // A reviewer may have decided since the last screen, and the counts and the balance must agree with the list.
  useEffect(() => void queryClient.refetchQueries({ type: 'active' }, { cancelRefetch: false }), [screen]);
  const links = tabs.map(({ name, icon }) => (
    <a key={name} href={addresses[name]} aria-current={name === current ? 'page' : undefined}>
      <Icon name={icon} />
      {words.tabs[name]}
    </a>
  ));
  return (
    <Frame productName={useSession().account.product_name} tabs={<nav>{links}</nav>}>
      {current === 'recordings' && <Recordings />}
      {current === 'account' && <Account />}
      {current === 'wanted' && <Recording categoryId={screen === 'record' ? id : undefined} />}
      <OutboxStatus />
    </Frame>
  );
}

/** Recording needs consent to the terms in force. The other screens are open without it. */
function Recording({ categoryId }: { categoryId?: string }) {
  const { refusals } = useWords();
  const { terms, consent, erasure_requested_at } = useSession().account;
  if (erasure_requested_at) return <Notice tone="info">{refusals.erasure_requested}</Notice>;
  if (!terms) return <Notice tone="info">{refusals.no_terms}</Notice>;
  if (consent?.terms_version !== terms.version) return <Consent key={terms.version} terms={terms} />;
  return categoryId ? <Record key={categoryId} categoryId={categoryId} /> : <Wanted />;
}
