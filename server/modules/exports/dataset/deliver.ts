import { lt } from 'drizzle-orm';
import { DatasetChoice, type DatasetExport } from '#contract/api';
import { apiBase } from '#contract/constants';
import type { Actor, Context, Progress } from '../../../context.ts';
import { findById, singleRow, updateById } from '../../../db/index.ts';
import { datasetExports } from '../../../db/schema/index.ts';
import { asRefusal, describeError, orNotFound, Refusal } from '../../../errors.ts';
import { openTempDir, withTempDir } from '../../../files/tempFiles.ts';
import { saveZipOrFolder } from '../../../files/zip/save.ts';
import { zipStream } from '../../../files/zip/write.ts';
import { signedQuery } from '../../../http/signing.ts';
import { clipsMatching, type DatasetRequest } from '../../datasets/index.ts';
import { releaseExportOf, streamRelease, zipNameOf } from '../../releases/index.ts';
import { findUser } from '../../users/index.ts';
import { datasetEntries } from './entries.ts';

const KEPT_MS = 86_400_000;
const HEARTBEAT_MS = 1000;
/** A running export that has saved no progress for this long has lost its server. */
const ABANDONED_MS = 60_000;

/** Writes a data set to a ZIP or a folder, and returns how many recordings it holds. */
export const saveDataset = (ctx: Context, out: string, request: DatasetRequest, progress: Progress) =>
  withTempDir(ctx.tempRoot, async (temp) => {
    let count = 0;
    function report(done: number, total: number) {
      count = done;
      progress.report(done, total);
    }
    const entries = datasetEntries(ctx, temp, request, { ...progress, report });
    await saveZipOrFolder(out, entries, temp, ctx.now());
    return count;
  });

/** Gives a signed link that the browser downloads to disk. Progress is stored, so that any server can report it. */
async function addDownload(
  ctx: Context,
  values: Omit<typeof datasetExports.$inferInsert, 'updated_at'>,
  origin: string,
) {
  const stamped = { ...values, updated_at: ctx.now().toISOString() };
  const row = singleRow(await ctx.db.insert(datasetExports).values(stamped).returning());
  return {
    ...row,
    url: `${origin}${apiBase}/dataset_exports/${row.id}/download?${signedQuery(ctx, `dataset/${row.id}`)}`,
  };
}

export async function prepareDownload(
  ctx: Context,
  request: DatasetRequest & { actor: Actor },
  origin: string,
) {
  const { actor, choice, filter, zone } = request;
  const { total } = await clipsMatching(ctx, request);
  return addDownload(ctx, { admin_id: actor.id, choice, filter, zone, total }, origin);
}

export async function prepareReleaseDownload(
  ctx: Context,
  admin: Actor,
  wanted: { id: string; since?: string },
  origin: string,
) {
  const { release, since } = await releaseExportOf(ctx, admin, wanted.id, wanted.since);
  const unused = { choice: DatasetChoice.parse({}), zone: release.zone };
  const values = {
    admin_id: admin.id,
    release_id: release.id,
    since_id: since?.id,
    total: release.summary.recordings,
  };
  return addDownload(ctx, { ...values, ...unused }, origin);
}

/** An export's filter can name a person, so its row is deleted a day after its link has expired or it last ran. */
export async function forgetOldExports(ctx: Context) {
  const before = new Date(ctx.now().getTime() - 1000 * ctx.config.mediaTtlSeconds - KEPT_MS);
  await ctx.db.delete(datasetExports).where(lt(datasetExports.updated_at, before.toISOString()));
}

async function findExport(ctx: Context, id: string) {
  return orNotFound(await findById(ctx.db, datasetExports, id), 'Export');
}

export async function readExport(ctx: Context, id: string): Promise<DatasetExport> {
  const row = await findExport(ctx, id);
  const abandoned =
    row.state === 'running' && ctx.now().getTime() - Date.parse(row.updated_at) > ABANDONED_MS;
  return abandoned ? { ...row, state: 'failed', error: 'The server stopped during the export.' } : row;
}

export async function downloadName(ctx: Context, id: string, today: string) {
  const { release_id, since_id } = await findExport(ctx, id);
  return release_id
    ? zipNameOf(await releaseExportOf(ctx, null, release_id, since_id))
    : `data-set-${today}.zip`;
}

async function saveProgress(ctx: Context, id: string, change: Partial<typeof datasetExports.$inferInsert>) {
  await updateById(ctx.db, datasetExports, id, { ...change, updated_at: ctx.now().toISOString() }).catch(
    (error: unknown) => ctx.log.warn(describeError(error), 'could not save the progress of an export'),
  );
}

export async function* streamDownload(ctx: Context, id: string, signal: AbortSignal) {
  const { admin_id, choice, filter, zone, total, release_id, since_id } = await findExport(ctx, id);
  const actor = await findUser(ctx.db, admin_id);
  if (actor?.role !== 'admin' || actor.deleted_at) throw Refusal.forbidden('This link is not valid.');

  const counts = { done: 0, total };
  let lastSave = Promise.resolve();
  /** Each save waits for the one before it, so that a late heartbeat cannot overwrite the final state. */
  function save(state: DatasetExport['state'], error: string | null = null) {
    lastSave = lastSave.then(() => saveProgress(ctx, id, { ...counts, state, error }));
    return lastSave;
  }
  const progress: Progress = {
    signal,
    report: (done, all) => Object.assign(counts, { done, total: all }),
  };

  const temp = await openTempDir(ctx.tempRoot);
  await save('running');
  // eslint-disable-next-line @typescript-eslint/no-floating-promises -- `save` logs its own failure, and never rejects.
  const heartbeat = setInterval(() => void save('running'), HEARTBEAT_MS);
  let error: string | null = 'The download was cancelled.';
  try {
    yield* release_id
      ? streamRelease(ctx, await releaseExportOf(ctx, actor, release_id, since_id), progress)
      : zipStream(datasetEntries(ctx, temp, { actor, choice, filter, zone }, progress), temp, ctx.now());
    error = null;
  } catch (fault) {
    if (!signal.aborted) error = asRefusal(fault)?.message ?? 'The export failed on the server.';
    throw fault;
  } finally {
    clearInterval(heartbeat);
    await save(error ? 'failed' : 'done', error);
    await temp.remove();
  }
}
