import type { ChangeEvent } from 'react';
import type { WantedCategory } from '#contract/api/contributing';
import { toDbfs } from '#contract/audio/flags';
import { audioExtensions } from '#contract/audioFiles';
import { contributionLimits } from '#contract/contributing';
import { Icon } from '../parts/Icon.tsx';
import { Notice } from '../parts/Notice.tsx';
import { useWords } from '../words/index.ts';
import { hasMicrophone } from './microphone.ts';
import { type Take, takeOfFile } from './take.ts';
import { useRecorder } from './useRecorder.ts';

const METER_FLOOR_DBFS = -60;
const METER_HOT_DBFS = -3;
const accepted = ['audio/*', ...audioExtensions.map((extension) => `.${extension}`)].join();

const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export function Recorder({ category, onTake }: { category: WantedCategory; onTake: (take: Take) => void }) {
  const { recorder: words } = useWords();
  const maxSeconds = Math.min(category.requirements.max_duration || Infinity, contributionLimits.takeSeconds);
  const { state, start, stop } = useRecorder(maxSeconds, onTake);
  const { seconds = 0, peak = 0 } = state.name === 'recording' ? state : {};
  const isOn = state.name === 'recording' || state.name === 'opening';
  const level = Math.round(Math.min(Math.max(toDbfs(peak), METER_FLOOR_DBFS), 0));

  async function choose({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files?.[0]) onTake(await takeOfFile(target.files[0]));
  }

  return (
    <section className="card recorder">
      {hasMicrophone() ? (
        <>
          <p className="clock" role="timer">
            {clock(seconds)}
          </p>
          <div
            className="meter"
            role="meter"
            aria-label={words.level}
            aria-valuemin={METER_FLOOR_DBFS}
            aria-valuemax={0}
            aria-valuenow={level}
          >
            <div
              className={level > METER_HOT_DBFS ? 'hot' : ''}
              style={{ scale: `${1 - level / METER_FLOOR_DBFS} 1` }}
            />
          </div>
          <button
            className={`round ${isOn ? 'danger' : ''}`}
            aria-label={isOn ? words.stop : words.start}
            onClick={isOn ? stop : start}
          >
            <Icon name={isOn ? 'stop' : 'microphone'} />
          </button>
          <p className="hint">
            {state.name === 'opening' ? words.opening : isOn ? words.tapToStop : words.tapToStart}
          </p>
        </>
      ) : (
        <Notice tone="info">{words.unavailable}</Notice>
      )}
      {(state.name === 'denied' || state.name === 'failed') && (
        <Notice tone="error">{words[state.name]}</Notice>
      )}
      <label className="button quiet file">
        {words.choose}
        <input type="file" accept={accepted} disabled={isOn} onChange={choose} />
      </label>
    </section>
  );
}
