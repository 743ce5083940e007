import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Option } from 'commander';
import { readConfig, type Config } from '../config.ts';
import { Refusal } from '../errors.ts';
import { dataPaths, demoState, draftPath, lockFolder, noCollection } from '../files/dataFolder.ts';
import { isListening, runningServer, runOn } from './control/client.ts';
import type { Run } from './control/operations.ts';

export const dataOption = () =>
  new Option('--data <DIR>', 'the data folder (default: EARSHOT_DATA, or .earshot)');

const POLL_MS = 200;
const TRIES_BEFORE_NOTICE = 10;

/** Locks the data folder, or finds the server that has locked it. It waits while any other process has the lock. */
export async function claimFolder({ data, databaseUrl }: Config) {
  for (let tries = 1; ; tries++) {
    const unlock = lockFolder(data);
    const server = unlock ? null : runningServer(data);
    // A killed server's file remains until the next holder of the lock deletes it, so it is given a moment to go.
    const mayBeStale = server && tries < TRIES_BEFORE_NOTICE && !(await isListening(server));
    // PostgreSQL is safe without the lock, which then only decides which server takes commands.
    if (!mayBeStale && (unlock || server || databaseUrl)) return { unlock, server };
    if (tries === TRIES_BEFORE_NOTICE)
      console.error(`Waiting for another earshot process that is using ${data} ...`);
    await sleep(POLL_MS);
  }
}

export function refuseUnfinishedDemo(folder: string) {
  if (demoState(folder) === 'unfinished')
    throw Refusal.conflict(
      `The demo in ${folder} was stopped half made. Run "earshot serve --demo" on it first.`,
    );
}

/** Runs a command's operations in the server that has the folder, or here when none has. */
export async function withData<T>(
  flags: { data?: string },
  work: (run: Run) => Promise<T>,
  { mayCreate = false } = {},
): Promise<T> {
  const config = readConfig(flags);
  const { database, control } = dataPaths(config.data);
  if (!mayCreate && !config.databaseUrl && ![database, draftPath(database), control].some(existsSync))
    throw noCollection(config);
  const { unlock, server } = await claimFolder(config);
  if (server) return work(runOn(server));
  try {
    refuseUnfinishedDemo(config.data);
    // These are loaded late, so that --help and commands to a running server start at once.
    const { openContext } = await import('../runtime/openContext.ts');
    const { runIn } = await import('./control/operations.ts');
    const { createLog } = await import('../runtime/log.ts');
    const log = createLog({ ...config, logLevel: 'warn' });
    const { ctx, close } = await openContext(config, log, { mayCreate });
    return await work(runIn(ctx)).finally(close);
  } finally {
    unlock?.();
  }
}
