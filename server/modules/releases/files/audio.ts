import { and, eq } from 'drizzle-orm';
import { isEqual } from 'es-toolkit';
import { mergeStretches, type Stretch } from '#contract/regions';
import type { Context } from '../../../context.ts';
import { releasedFiles, releaseMembers } from '../../../db/schema/index.ts';
import type { TempDir } from '../../../files/tempFiles.ts';
import { datasetAudio, type DatasetAudio } from '../../datasets/index.ts';
import type { ReleaseExport } from './deliver.ts';
import { formatName } from './layout.ts';
import type { Member } from './members.ts';

export interface MemberAudio extends DatasetAudio {
  /** What was muted when the release was made, and what is muted now. */
  mutes: Stretch[];
  mutedSince: boolean;
  /** The holder of the other release has this very file, so it is not sent. */
  isHeld: boolean;
}

const NOT_READ = Buffer.alloc(0);

/** Makes a recording's file, and records its hash first, so that no copy can get out that `check` would not know. */
export function audioMaker(ctx: Context, temp: TempDir, { release, since }: ReleaseExport) {
  const { originals, rate, mono } = release.choices;
  const format = formatName(release.choices);
  const isSameFormat = !!since && formatName(since.choices) === format;

  return async (member: Member, mutedNow: Stretch[], signal: AbortSignal): Promise<MemberAudio | string> => {
    const { id, frozen, held } = member;
    if (!frozen || !member.sha256) return 'missing';
    const mutes = mergeStretches([...frozen.mutes, ...mutedNow]);
    const mutedSince = !isEqual(mutes, frozen.mutes);
    if (mutedSince)
      await ctx.db
        .update(releaseMembers)
        .set({ muted_since: true })
        .where(and(eq(releaseMembers.release_id, release.id), eq(releaseMembers.submission_id, id)));

    const isHeld =
      isSameFormat && held?.side === member.side && !held.muted_since && isEqual(held.mutes, mutes);
    const isOriginal = originals && !mutes.length;
    const givenOut = member.files.filter((file) => isEqual(file.mutes, mutes)).map((file) => file.sha256);
    const about = { mutes, mutedSince, isHeld };
    // A file that is not sent need not be read, unless it has gone out with no hash on record, or with several.
    const knownHash = isOriginal ? member.sha256 : givenOut.length === 1 && givenOut[0];
    if (isHeld && knownHash)
      return { ...about, content: NOT_READ, sha256: knownHash, ext: isOriginal ? member.ext : 'wav' };

    const audio = await datasetAudio(ctx, temp, member, { wav: !originals, rate, mono, mutes }, signal);
    if (typeof audio === 'string') return audio;
    // An original's hash is in `files` until a withdrawal, which copies it.
    if (!isOriginal && !givenOut.includes(audio.sha256))
      await ctx.db
        .insert(releasedFiles)
        .values({ submission_id: id, format, sha256: audio.sha256, mutes })
        .onConflictDoUpdate({
          target: [releasedFiles.submission_id, releasedFiles.format, releasedFiles.sha256],
          set: { mutes },
        });
    return { ...audio, ...about };
  };
}
