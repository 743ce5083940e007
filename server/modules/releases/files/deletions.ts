import { uniq } from 'es-toolkit';
import { sides } from '#contract/releases';
import { spool } from '../../../files/spool.ts';
import type { TempDir } from '../../../files/tempFiles.ts';
import type { ReadyRelease } from '../store.ts';
import { audioPath, fileNames, metadataPath } from './layout.ts';
import type { Held } from './members.ts';

/** Lists the paths that a copy of `since` can have and the exported release has not, whenever that copy was made. */
export function deletionList(temp: TempDir) {
  const lines = spool(temp);
  const add = (path: string) => lines.add(Buffer.from(`${path}\n`));
  let [count, wasAmended] = [0, false];

  return {
    /** `path` is where the recording is in the exported release, if it is there at all. */
    async compare(id: string, held: Held | null, path?: string) {
      if (!held) return;
      wasAmended ||= !held.mutes || held.muted_since;
      // An original that was muted after its release went out as WAV from then on.
      for (const ext of uniq([held.ext, held.muted_since ? 'wav' : held.ext])) {
        const heldPath = audioPath(held.side, id, ext);
        if (heldPath === path) continue;
        count += 1;
        await add(heldPath);
      }
    },
    /** `written` names the exported files that are not audio. */
    async close({ summary }: ReadyRelease, written: string[]) {
      const others = [
        ...sides.filter((side) => summary.sides[side]).map(metadataPath),
        ...(summary.credited ? [fileNames.attribution] : []),
        ...(wasAmended ? [fileNames.amendments] : []),
      ].filter((path) => !written.includes(path));
      for (const path of others) await add(path);
      return { content: await lines.close(), count: count + others.length };
    },
  };
}
