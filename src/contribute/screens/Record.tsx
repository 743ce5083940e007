import { useState } from 'react';
import type { WantedCategory } from '#contract/api/contributing';
import { addresses } from '../address.ts';
import { Failure, Loading } from '../parts/Frame.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Markdown } from '../parts/Markdown.tsx';
import { Notice } from '../parts/Notice.tsx';
import { useHeldTakes } from '../recording/heldTakes.ts';
import { Recorder } from '../recording/Recorder.tsx';
import { TakeReview } from '../recording/TakeReview.tsx';
import { useSession, useWanted } from '../session.ts';
import { useWords } from '../words/index.ts';

export function Record({ categoryId }: { categoryId: string }) {
  const words = useWords();
  const { data, error, refetch } = useWanted();
  const category = data?.data.find(({ id }) => id === categoryId);
  // If the category fills up while someone is recording, their take stays on the screen.
  const held = useHeldTakes().takes.find((take) => take.category.id === categoryId);
  const [lastKnown, setLastKnown] = useState(category ?? held?.category);
  if (category && category !== lastKnown) setLastKnown(category);
  return (
    <>
      <a className="back" href={addresses.wanted}>
        <Icon name="back" />
        {words.wanted.title}
      </a>
      {data && !category && <Notice tone="info">{words.refusals.not_wanted}</Notice>}
      {lastKnown && <Category category={lastKnown} />}
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </>
  );
}

function Category({ category }: { category: WantedCategory }) {
  const words = useWords();
  const { currency } = useSession().account;
  const { takes, hold } = useHeldTakes();
  const take = takes.find((held) => held.category.id === category.id)?.take;
  const requirements = words.requirements(category.requirements);
  return (
    <>
      <div className="row">
        <h1>{words.category(category)}</h1>
        {category.rate > 0 && (
          <span className="badge success">{words.wanted.rate(words.money(category.rate, currency))}</span>
        )}
      </div>
      {category.guidance && <Markdown text={category.guidance} />}
      {requirements.length > 0 && (
        <ul className="requirements">
          {requirements.map((requirement) => (
            <li key={requirement} className="badge">
              {requirement}
            </li>
          ))}
        </ul>
      )}
      {take ? (
        <TakeReview take={take} category={category} onDone={() => hold(category)} />
      ) : (
        <Recorder category={category} onTake={(made) => hold(category, made)} />
      )}
    </>
  );
}
