import type { OwnRecording } from '#contract/api/contributing';
import { UnsentList } from '../outbox/UnsentList.tsx';
import { PagedList } from '../parts/PagedList.tsx';
import { WithdrawButton } from '../recording/WithdrawButton.tsx';
import { useSession } from '../session.ts';
import { useWords } from '../words/index.ts';

const tones = { waiting: 'info', approved: 'success', rejected: 'error', withdrawn: '' };

export function Recordings() {
  const words = useWords();
  const { api, account, outbox } = useSession();
  const unsent = outbox.entries.useValue();
  return (
    <>
      <h1>{words.recordings.title}</h1>
      <dl className="figures">
        {(['waiting', 'approved', 'rejected'] as const).map((status) => (
          <div key={status}>
            <dt>{words.recordings.counts[status]}</dt>
            <dd>{words.number(account.counts[status])}</dd>
          </div>
        ))}
      </dl>
      <UnsentList
        recordings={unsent}
        onDiscard={(id) => void outbox.remove(id)}
        onResend={(id) => void outbox.resend(id)}
      />
      {unsent.length > 0 && <h2>{words.recordings.sent}</h2>}
      <PagedList
        name="recordings"
        load={(skip) => api.call('GET /contributor/recordings', { query: { skip } })}
        empty={words.recordings.none}
      >
        {(recording) => <Recording {...recording} />}
      </PagedList>
    </>
  );
}

function Recording(recording: OwnRecording) {
  const words = useWords();
  const { currency } = useSession().account;
  const { category, status, reason, submitted_at, duration_s, earned, warnings } = recording;
  return (
    <>
      <div className="row">
        <strong>{words.category(category)}</strong>
        {earned > 0 && <span className="amount">+{words.money(earned, currency)}</span>}
        <span className={`badge ${tones[status]}`}>{words.recordings.statuses[status]}</span>
      </div>
      {reason && <p>{words.recordings.reason(words.reason(reason))}</p>}
      {status === 'waiting' &&
        warnings.map((warning) => (
          <p key={warning} className="hint">
            {words.warnings[warning]}
          </p>
        ))}
      <div className="row wrapping">
        <span className="hint">
          {words.time(submitted_at)} · {words.seconds(duration_s)}
        </span>
        {status !== 'withdrawn' && <WithdrawButton recording={recording} />}
      </div>
    </>
  );
}
