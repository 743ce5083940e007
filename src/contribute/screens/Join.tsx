import { useMutation, useQuery } from '@tanstack/react-query';
import type { FormEvent } from 'react';
import { contributionLimits } from '#contract/contributing';
import { createApi, isRefusal } from '../api.ts';
import { Failure, Frame, Opening } from '../parts/Frame.tsx';
import { TermsText } from '../parts/TermsText.tsx';
import { signIn } from '../session.ts';
import { randomId, rememberedStore } from '../store.ts';
import { useWords } from '../words/index.ts';

const api = createApi();

/** The retry id of a join whose answer was lost. Joining again with it gives the same account, and takes no second place. */
const unansweredJoin = rememberedStore('earshot.contributor.joining');

export function Join({ invitation }: { invitation: string }) {
  const words = useWords();
  const wasTried = unansweredJoin.useValue() !== null;
  const { data, error, refetch } = useQuery({
    queryKey: [invitation],
    queryFn: () => api.call('POST /contributor/invitation', { body: { invitation } }),
  });
  const join = useMutation({
    mutationFn(typed: { name: string; email?: string }) {
      const retry_id = unansweredJoin.get() ?? randomId();
      unansweredJoin.set(retry_id);
      return api.call('POST /contributor/join', { body: { ...typed, invitation, retry_id } });
    },
    onSettled(joined, error) {
      if (joined || isRefusal(error)) unansweredJoin.set(null);
      if (joined) signIn(joined.token, { isNew: true });
    },
  });
  // The invitation may be full because that very attempt took its last place.
  if (!data && !(wasTried && isRefusal(error))) return <Opening error={error} onRetry={refetch} />;

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    join.mutate({ name: String(form.get('name')), email: String(form.get('email')) || undefined });
  }

  return (
    <Frame productName={data?.product_name}>
      <h1>{words.join.title}</h1>
      <p className="lead">{words.join.text}</p>
      <form className="card" onSubmit={submit}>
        <label>
          {words.join.name}
          <input
            name="name"
            autoComplete="name"
            required
            pattern=".*\S.*"
            maxLength={contributionLimits.nameLength}
          />
        </label>
        <label>
          {words.join.email}
          <input name="email" type="email" autoComplete="email" maxLength={254} />
          <span className="hint">{words.join.emailHint}</span>
        </label>
        <Failure error={join.error} />
        <button disabled={join.isPending}>{words.join.submit}</button>
      </form>
      {data?.terms && (
        <details className="card">
          <summary>{words.terms.readFirst}</summary>
          <TermsText terms={data.terms} />
        </details>
      )}
    </Frame>
  );
}
