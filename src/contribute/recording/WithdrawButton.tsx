import type { OwnRecording } from '#contract/api/contributing';
import { ConfirmButton } from '../parts/ConfirmButton.tsx';
import { Failure } from '../parts/Frame.tsx';
import { useChange, useSession } from '../session.ts';
import { useWords } from '../words/index.ts';

export function WithdrawButton({ recording: { id, earned } }: { recording: OwnRecording }) {
  const { withdraw: words, money } = useWords();
  const { api, account, outbox } = useSession();
  const withdraw = useChange(async () => {
    await api.call('POST /contributor/recordings/:id/withdraw', { params: { id } });
    outbox.dismissArrival();
  });
  return (
    <>
      <ConfirmButton
        label={words.label}
        question={words.question}
        disabled={withdraw.isPending}
        onConfirm={() => withdraw.mutate()}
      >
        <p>{words.text}</p>
        <p>{earned > 0 ? words.givesBack(money(earned, account.currency)) : words.earnsNothing}</p>
      </ConfirmButton>
      <Failure error={withdraw.error} />
    </>
  );
}
