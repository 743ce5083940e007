import type { Actor, Context, Progress } from '../../../context.ts';
import { describeError } from '../../../errors.ts';
import { openTempDir, withTempDir } from '../../../files/tempFiles.ts';
import { saveZipOrFolder } from '../../../files/zip/save.ts';
import { zipStream } from '../../../files/zip/write.ts';
import { getReadyRelease, type ReadyRelease } from '../store.ts';
import { releaseEntries, type ExportReport } from './entries.ts';

export interface ReleaseExport {
  actor: Actor | null;
  release: ReadyRelease;
  /** The release that the receiver has already. */
  since?: ReadyRelease;
}

export async function releaseExportOf(
  ctx: Context,
  actor: Actor | null,
  idOrName: string,
  since?: string | null,
) {
  const release = await getReadyRelease(ctx.db, idOrName);
  return { actor, release, since: since ? await getReadyRelease(ctx.db, since) : undefined };
}

export const zipNameOf = ({ release, since }: ReleaseExport) =>
  `${release.name}${since ? `-since-${since.name}` : ''}.zip`;

/** Files in a ZIP carry the release's own time, so that the ZIP too has the same bytes each time. */
const timeOf = ({ release }: ReleaseExport) => new Date(release.created_at);

/** Writes a release to a ZIP or a folder. */
export const saveRelease = (ctx: Context, out: string, wanted: ReleaseExport, progress: Progress) =>
  withTempDir(ctx.tempRoot, async (temp) => {
    const report = {} as ExportReport;
    async function* entries() {
      Object.assign(report, yield* releaseEntries(ctx, temp, wanted, progress));
    }
    await saveZipOrFolder(out, entries(), temp, timeOf(wanted));
    return report;
  });

export async function* streamRelease(ctx: Context, wanted: ReleaseExport, progress: Progress) {
  const temp = await openTempDir(ctx.tempRoot);
  try {
    yield* zipStream(releaseEntries(ctx, temp, wanted, progress), temp, timeOf(wanted));
  } catch (error) {
    // Once the ZIP has begun, its receiver only sees the connection cut.
    if (!progress.signal.aborted) ctx.log.warn(describeError(error), 'the export of a release failed');
    throw error;
  } finally {
    await temp.remove();
  }
}
