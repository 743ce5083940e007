import { rmSync } from 'node:fs';
import path from 'node:path';
import { earshot, serve } from '../../support/cli.ts';
import { tempFolder } from '../../support/template.ts';

/** A second server, over a backup of this one. */
export async function restoredCopy({ data }) {
  const folder = tempFolder();
  const [file, copy] = [path.join(folder, 'backup.zip'), path.join(folder, 'copy')];
  await earshot(['backup', file, '--data', data]);
  await earshot(['restore', file, '--data', copy]);
  const { url, stop } = await serve(['--data', copy]);
  return { url, close: () => stop().then(() => rmSync(folder, { recursive: true })) };
}
