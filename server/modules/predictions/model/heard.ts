import { round } from 'es-toolkit';
import type { HeardSound } from '#contract/api';
import type { ScoredWindow } from '../../../audio/index.ts';
import type { ClassScores } from './strengths.ts';

const MOST_CLASSES = 5;
const MOST_STRETCHES = 4;
const WEAKEST = 0.02;

/** Joins up the windows in which a class has at least half of its highest score, and keeps the strongest stretches. */
function stretchesOf(windows: ScoredWindow[], label: string, index: number) {
  const highest = Math.max(...windows.map(({ scores }) => scores[index] ?? 0));
  const stretches: HeardSound[] = [];
  for (const window of windows) {
    const score = round(window.scores[index] ?? 0, 3);
    if (score < highest / 2) continue;
    const [start_s, end_s] = [round(window.start_s, 2), round(window.end_s, 2)];
    const last = stretches.at(-1);
    if (last && start_s <= last.end_s) Object.assign(last, { end_s, score: Math.max(score, last.score) });
    else stretches.push({ label, score, start_s, end_s });
  }
  return stretches.sort((a, b) => b.score - a.score).slice(0, MOST_STRETCHES);
}

/** Lists the strongest classes with their times. A voice is always listed, so that a reviewer can find it. */
export function heardIn(windows: ScoredWindow[], { strengths, hasSpeech }: ClassScores, classes: string[]) {
  return classes
    .map((label, index) => ({ label, index, strength: strengths[index] ?? 0 }))
    .sort((a, b) => b.strength - a.strength)
    .filter(({ label, strength }, rank) =>
      label === 'Speech' && hasSpeech ? true : rank < MOST_CLASSES && strength >= WEAKEST,
    )
    .flatMap(({ label, index }) => stretchesOf(windows, label, index))
    .sort((a, b) => b.score - a.score);
}
