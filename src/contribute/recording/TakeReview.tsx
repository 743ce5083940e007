import { useMutation } from '@tanstack/react-query';
import { useCallback, useMemo } from 'react';
import type { WantedCategory } from '#contract/api/contributing';
import type { Levels } from '#contract/audio/levels';
import { Notice } from '../parts/Notice.tsx';
import { useSession } from '../session.ts';
import { useWords } from '../words/index.ts';
import { judge, type Take } from './take.ts';

interface Props {
  take: Take;
  category: WantedCategory;
  /** The take has been handed to the outbox, or thrown away. */
  onDone: () => void;
}

/** Plays a take back, and says what is wrong with it while there is still time for another. */
export function TakeReview({ take, category, onDone }: Props) {
  const words = useWords();
  const { account, outbox } = useSession();
  const { refusal, warnings } = judge(take, category.requirements, account.min_seconds);
  const isGood = !refusal && !warnings.length;
  const playTake = useCallback(
    (audio: HTMLAudioElement) => {
      audio.src = URL.createObjectURL(take.file);
      return () => URL.revokeObjectURL(audio.src);
    },
    [take],
  );

  // This fails only where a chosen file has been moved or changed since, and can no longer be read.
  const send = useMutation({ mutationFn: () => outbox.add(take.file, category).then(onDone) });

  return (
    <section className="card">
      {take.measured && <Waveform levels={take.measured.levels} isSilent={refusal === 'silent'} />}
      <audio ref={playTake} controls aria-label={words.take.playBack} />
      {refusal && <Notice tone="error">{words.refusals[refusal]}</Notice>}
      {send.isError && <Notice tone="error">{words.refusals.unreadable}</Notice>}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {words.warning(warning, category.requirements)}
        </Notice>
      ))}
      {isGood && <p className="hint">{take.measured ? words.take.good : words.take.unchecked}</p>}
      <div className="row">
        <button className={isGood ? 'secondary' : ''} onClick={onDone}>
          {words.take.again}
        </button>
        {!refusal && (
          <button
            className={isGood ? '' : 'secondary'}
            disabled={send.isPending}
            onClick={() => send.mutate()}
          >
            {isGood ? words.take.send : words.take.sendAnyway}
          </button>
        )}
      </div>
    </section>
  );
}

const BARS = 50;

function Waveform({ levels, isSilent }: { levels: Levels; isSilent: boolean }) {
  const peaks = useMemo(() => levels.waveform(), [levels]);
  const bars = Array.from({ length: BARS }, (_, bar) => {
    const [from, to] = [bar, bar + 1].map((edge) => Math.floor((edge * peaks.length) / BARS));
    // The peaks are relative to the loudest, which would blow the faint noise of a silent take up to full height.
    const height = isSilent ? 0 : Math.max(0, ...peaks.subarray(from, to)) / 255;
    return `M${6 * bar + 3} ${32 - 29 * height}v${58 * height}`;
  });
  return (
    <svg className="waveform" viewBox={`0 0 ${6 * BARS} 64`} aria-hidden>
      <path d={bars.join('')} />
    </svg>
  );
}
