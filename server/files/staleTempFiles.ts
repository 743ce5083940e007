import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Ours are named by `randomUUID`. Anything else is the user's, who may have named a folder with its own `tmp` in it. */
const OURS = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Makes a folder for files in passing, and clears it of what killed processes left more than `ms` ago. */
export async function removeStaleTempFiles(folder: string, ms: number) {
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder)) {
    if (!OURS.test(name)) continue;
    const path = join(folder, name);
    const changed = await stat(path).then(({ mtimeMs }) => mtimeMs, Date.now);
    if (!ms || Date.now() - changed > ms) await rm(path, { recursive: true, force: true });
  }
}
