import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Our temporary files are named by `randomUUID`. Any other file may be the user's, and is left alone. */
const TEMP_NAME = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Makes a folder for temporary files, and deletes those in it that killed processes left more than `ms` ago. */
export async function removeStaleTempFiles(folder: string, ms: number) {
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder)) {
    if (!TEMP_NAME.test(name)) continue;
    const path = join(folder, name);
    const changed = await stat(path).then(({ mtimeMs }) => mtimeMs, Date.now);
    if (!ms || Date.now() - changed > ms) await rm(path, { recursive: true, force: true });
  }
}
