import type { Context } from '../../../context.ts';
import { idsOf } from '../../../db/index.ts';
import { mapConcurrent } from '../../../files/mapConcurrent.ts';
import type { TempDir } from '../../../files/tempFiles.ts';
import {
  damagedFiles,
  datasetAudio,
  discardAudio,
  watchMutes,
  watchWithdrawals,
} from '../../datasets/index.ts';
import type { Clip } from './queries.ts';

const READ_AHEAD = 8;

/** Reads the audio of an export's clips, and follows what is withdrawn or muted while the export runs. */
export function audioReader(ctx: Context, temp: TempDir, wav: boolean, cancel: AbortSignal) {
  const withdrawals = watchWithdrawals(ctx);
  const mutes = watchMutes(ctx);

  async function* watched(batches: AsyncIterable<Clip[]>) {
    for await (const batch of batches) {
      await withdrawals.watch(idsOf(batch));
      await mutes.watch(idsOf(batch));
      yield* batch;
    }
  }

  async function prepare(clip: Clip, signal: AbortSignal) {
    const silent = mutes.of(clip.id);
    return { clip, silent, audio: await datasetAudio(ctx, temp, clip, { wav, mutes: silent }, signal) };
  }

  /** Audio is prepared ahead of its turn, so it is made again if more of it has been muted since. */
  async function upToDate({ clip, silent, audio }: Awaited<ReturnType<typeof prepare>>) {
    while (typeof audio !== 'string' && !(await mutes.admit(clip.id, silent))) {
      await discardAudio(audio);
      ({ silent, audio } = await prepare(clip, cancel));
    }
    return { clip, audio, muted: silent.length > 0 };
  }

  return {
    /** Yields each clip that may be sent, with its audio. It fails at the end if any stored file is damaged. */
    async *read(batches: AsyncIterable<Clip[]>) {
      const damaged = damagedFiles();
      for await (const prepared of mapConcurrent(watched(batches), READ_AHEAD, prepare, cancel)) {
        cancel.throwIfAborted();
        const { clip, audio, muted } = await upToDate(prepared);
        if (typeof audio === 'string') {
          // A withdrawal removes the file, which is no damage.
          await withdrawals.check();
          if (!withdrawals.isWithdrawn(clip.id)) damaged.add(clip, audio);
          continue;
        }
        if (await withdrawals.admit(clip.id)) yield { clip, audio, muted };
        await discardAudio(audio);
      }
      damaged.throwIfAny();
    },
    /** Call it after the last file, before the export is completed. */
    async check() {
      await withdrawals.check();
      await mutes.check();
    },
  };
}
