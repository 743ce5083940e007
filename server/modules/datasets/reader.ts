import type { Stretch } from '#contract/regions';
import type { Context } from '../../context.ts';
import { idsOf } from '../../db/index.ts';
import { mapConcurrent } from '../../files/mapConcurrent.ts';
import { discardAudio, type DatasetAudio } from './audio.ts';
import { damagedFiles } from './damage.ts';
import { watchMutes } from './mutes.ts';
import { watchWithdrawals } from './withdrawals.ts';

const READ_AHEAD = 8;

/**
 * Reads the audio of an export's clips, and follows what is withdrawn or muted while the export runs. `make` gives a
 * clip's audio with these stretches muted, or else what is wrong with its stored file.
 */
export function audioReader<Clip extends { id: string; original_name: string }, Audio extends DatasetAudio>(
  ctx: Context,
  make: (clip: Clip, mutes: Stretch[], signal: AbortSignal) => Promise<Audio | string>,
  cancel: AbortSignal,
) {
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
    return { clip, silent, audio: await make(clip, silent, signal) };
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
    /** Yields each clip with its audio, which is null if it has been withdrawn. It fails at the end if any file is damaged. */
    async *read(batches: AsyncIterable<Clip[]>) {
      const damaged = damagedFiles();
      for await (const prepared of mapConcurrent(watched(batches), READ_AHEAD, prepare, cancel)) {
        cancel.throwIfAborted();
        const { clip, audio, muted } = await upToDate(prepared);
        if (typeof audio !== 'string') {
          yield { clip, muted, audio: (await withdrawals.admit(clip.id)) ? audio : null };
          await discardAudio(audio);
          continue;
        }
        // A withdrawal removes the file, which is no damage.
        if (!withdrawals.isWithdrawn(clip.id)) await withdrawals.check();
        if (withdrawals.isWithdrawn(clip.id)) yield { clip, muted, audio: null };
        else damaged.add(clip, audio);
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
