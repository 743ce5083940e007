import fs from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import type { Config } from '../config.ts';
import { hasCode, messageOf, Refusal } from '../errors.ts';

/** The paths in a data folder. Files that Earshot trusts or deletes by itself have names that a user's would not. */
export const dataPaths = (folder: string) => ({
  lock: join(folder, 'lock'),
  control: join(folder, 'earshot-control.json'),
  database: join(folder, 'db'),
  files: join(folder, 'files'),
  temp: join(folder, 'tmp'),
  demo: join(folder, 'earshot-demo'),
});

/** Where an embedded database is made, before it is renamed into place. */
export const draftPath = (database: string) => `${database}.earshot-new`;

/** Windows refuses to sync a folder, and journals renames by itself. Some network file systems refuse too. */
export const cannotSyncFolder = (error: unknown) => hasCode(error, 'EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP');

export const noCollection = ({ data, databaseUrl }: Config) =>
  Refusal.notFound(
    databaseUrl
      ? 'There is no collection in the database that DATABASE_URL names.'
      : `There is no collection in ${data}. Name its folder with --data.`,
  );

/** Locks the folder and returns a function that unlocks it. It returns null while another process has the lock. */
export function lockFolder(folder: string): (() => void) | null {
  const { lock, control } = dataPaths(folder);
  let fd: number;
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fd = fs.openSync(lock, 'a+', 0o600);
  } catch (error) {
    throw Refusal.invalid(`Cannot use ${folder} as the data folder: ${messageOf(error)}`);
  }
  if (!tryLock(fd)) {
    fs.closeSync(fd);
    return null;
  }
  // A killed server may have left this file, and another program may have its port by now.
  fs.rmSync(control, { force: true });
  return () => {
    fs.rmSync(control, { force: true });
    fs.closeSync(fd);
  };
}

export function demoState(folder: string) {
  const { demo } = dataPaths(folder);
  return !fs.existsSync(demo) ? 'none' : fs.readFileSync(demo, 'utf8') === 'ready' ? 'ready' : 'unfinished';
}

export const markDemo = (folder: string, state: 'ready' | 'unfinished') =>
  fs.writeFileSync(dataPaths(folder).demo, state);

/** Anyone can sign in to the demo, so it must never open real data. */
export function refuseForeignFolder(folder: string) {
  const held =
    fs.existsSync(folder) && fs.readdirSync(folder).some((name) => !['lock', '.DS_Store'].includes(name));
  if (held && demoState(folder) === 'none')
    throw Refusal.conflict(
      `${folder} holds data that the demo did not create. Choose an empty folder with --data.`,
    );
}
