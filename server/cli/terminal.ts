import type { Progress } from '../context.ts';
import { Refusal } from '../errors.ts';

const WIDTH = 30;

/** Replaces control characters, so that a file name or a cell cannot send escape codes to the terminal. */
export const plain = (text: string) => text.replace(/[^\P{Cc}\n]/gu, '\ufffd');

/** Draws a bar on standard error. Where that is not a terminal, it prints a line at each tenth of the work. */
export function progressBar(label: string) {
  const { stderr } = process;
  let shown = 0;
  const clear = () => void (stderr.isTTY && stderr.write('\r\x1b[K'));
  return {
    clear,
    progress(done: number, total: number) {
      const share = total ? Math.min(done / total, 1) : 1;
      const line = `${label} [${'#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '-')}] ${done}/${total}`;
      if (stderr.isTTY) stderr.write(`\r${line}\x1b[K`);
      else if (total >= 20 && Math.floor(share * 10) > shown) stderr.write(`${line}\n`);
      shown = Math.floor(share * 10);
    },
  };
}

/** Aborts on the first Ctrl-C, so that work in hand can end cleanly. The second one ends the process. */
export function stopSignal() {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'])
    process.on(name, () => (stop.signal.aborted ? process.exit(130) : stop.abort()));
  return stop.signal;
}

/** Runs long work under a progress bar, and lets Ctrl-C stop it cleanly. */
export async function withProgress<T>(
  label: string,
  work: (progress: Progress) => Promise<T>,
  stopped = 'Stopped. Nothing was kept.',
) {
  const { progress: report, clear } = progressBar(label);
  const signal = stopSignal();
  try {
    return await work({ report, signal });
  } catch (error) {
    throw signal.aborted ? Refusal.conflict(stopped) : error;
  } finally {
    clear();
  }
}

export function reportProblems(problems: string[]) {
  for (const problem of problems) console.error(plain(problem));
  if (problems.length) process.exitCode = 1;
}
