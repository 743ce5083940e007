import { mean } from 'es-toolkit';
import type { ScoredWindow } from '../../../audio/index.ts';

const breathClasses = ['Breathing', 'Gasp', 'Sneeze', 'Cough'];

/** The score that `Speech` must pass is 0.16, and rises to 0.8 beside a breath, which the model often takes for a voice. */
const speechThreshold = (breath: number) => Math.min(1.6 * Math.sqrt(breath + 0.01), 0.8);

/** Whether someone speaks. `Speech` is averaged over three windows, since a bark or a cry can fool the model for one. */
export function hasSpeech(windows: ScoredWindow[], classes: string[]) {
  const speech = classes.indexOf('Speech');
  const breaths = breathClasses.map((name) => classes.indexOf(name));
  const around = (middle: number, reach: number) =>
    windows.slice(Math.max(0, middle - reach), middle + reach + 1).map(({ scores }) => scores);
  return windows.some((_, middle) => {
    const breath = Math.max(...around(middle, 2).flatMap((scores) => breaths.map((i) => scores[i] ?? 0)));
    return mean(around(middle, 1).map((scores) => scores[speech] ?? 0)) > speechThreshold(breath);
  });
}
