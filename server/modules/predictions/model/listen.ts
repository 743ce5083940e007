import { AudioError, type ScoredWindow } from '../../../audio/index.ts';
import type { Context } from '../../../context.ts';
import { withTempDir } from '../../../files/tempFiles.ts';
import { verifiedCopy } from '../../media/index.ts';
import { modelContent } from './file.ts';
import { heardIn } from './heard.ts';
import { hasSpeech } from './speech.ts';
import { packScores, strengthsOf } from './strengths.ts';

/** Reduces the model's scores for every window to what is stored. */
export function summarize(windows: ScoredWindow[], classes: string[]) {
  const scores = { strengths: strengthsOf(windows, classes), hasSpeech: hasSpeech(windows, classes) };
  return { packed: packScores(scores), heard: heardIn(windows, scores, classes) };
}

/** Runs the model over a stored recording. It returns null when the file is missing, damaged or cannot be decoded. */
export const listen = (
  ctx: Context,
  { sha256, duration_s }: { sha256: string; duration_s: number },
  classes: string[],
  signal: AbortSignal,
) =>
  withTempDir(ctx.tempRoot, async (temp) => {
    const copy = await verifiedCopy(ctx, temp, sha256, signal);
    if (typeof copy === 'string') return null;
    try {
      return summarize(
        await ctx.audio.classify(copy.path, await modelContent(ctx.db), duration_s, signal),
        classes,
      );
    } catch (error) {
      if (error instanceof AudioError) return null;
      throw error;
    }
  });
