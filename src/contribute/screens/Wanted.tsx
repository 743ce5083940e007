import { addresses } from '../address.ts';
import { CopyLinkButton } from '../parts/CopyLinkButton.tsx';
import { Failure, Loading } from '../parts/Frame.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Markdown } from '../parts/Markdown.tsx';
import { Notice } from '../parts/Notice.tsx';
import { lacksCopyOfLink, useSession, useWanted } from '../session.ts';
import { useWords } from '../words/index.ts';

export function Wanted() {
  const words = useWords();
  const { name, currency } = useSession().account;
  const needsReminder = !!lacksCopyOfLink.useValue();
  const { data, error, refetch } = useWanted();
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
  const categories = [...data.data].sort((a, b) =>
    words.category(a).localeCompare(words.category(b), words.language),
  );
  const anyIsPaid = categories.some(({ rate }) => rate > 0);
  return (
    <>
      <h1>{words.wanted.title}</h1>
      <p className="lead">{categories.length ? words.wanted.text(name) : words.wanted.none}</p>
      {needsReminder && (
        <Notice tone="info">
          <p>{words.link.reminder}</p>
          <CopyLinkButton />
        </Notice>
      )}
      {categories.length > 0 && (
        <ul className="list">
          {categories.map((category) => (
            <li key={category.id} className="wanted">
              <div className="row">
                <a href={addresses.record(category.id)}>{words.category(category)}</a>
                {category.rate > 0 && (
                  <span className="badge success">{words.money(category.rate, currency)}</span>
                )}
                {category.rate === 0 && anyIsPaid && <span className="badge">{words.wanted.unpaid}</span>}
                <Icon name="forward" />
              </div>
              {category.guidance && <Markdown text={category.guidance} />}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
