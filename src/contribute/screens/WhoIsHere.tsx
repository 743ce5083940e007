import type { OwnAccount } from '#contract/api/contributing';
import { forgetLink } from '../address.ts';
import { CopyLinkButton } from '../parts/CopyLinkButton.tsx';
import { Frame } from '../parts/Frame.tsx';
import { useWords } from '../words/index.ts';

/** Asks before an invitation or another person's link takes the place of the account on this device. */
export function WhoIsHere({
  present,
  other,
  onOther,
}: {
  present: OwnAccount;
  other: string;
  onOther: () => void;
}) {
  const { who: words } = useWords();
  return (
    <Frame productName={present.product_name}>
      <h1>{words.title(present.name)}</h1>
      <button onClick={forgetLink}>{words.continueAs(present.name)}</button>
      <section className="card">
        <p>{words.hint(present.name)}</p>
        <CopyLinkButton label={words.copyTheirs} />
        <button className="secondary" onClick={onOther}>
          {other}
        </button>
      </section>
    </Frame>
  );
}
