import type { ModelStatus } from '#contract/api';
import type { Actor, Context, Progress } from '../../../context.ts';
import { lockedTransaction, type Db } from '../../../db/index.ts';
import { causesOf, describeError, messageOf, Refusal } from '../../../errors.ts';
import { readSetting, writeSetting } from '../../settings/index.ts';
import { installedAt, MODEL_BYTES, readModel, saveModel } from './file.ts';

/** A download that gets nothing for this long is given up. */
const STALL_MS = 30_000;
const REPORT_EVERY_BYTES = 128 * 1024;

/** Fetches the model from the address in the settings, and checks it. */
export async function fetchModel({ config }: Context, { report, signal }: Progress) {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error(`nothing came for ${STALL_MS / 1000} s`)), STALL_MS);
  try {
    const { ok, status, body } = await fetch(config.modelUrl, {
      signal: AbortSignal.any([signal, stall.signal]),
    });
    if (!ok || !body) throw new Error(`it answered with status ${status}`);
    return await readModel(body, (done) => {
      timer.refresh();
      report(done, MODEL_BYTES);
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { host } = new URL(config.modelUrl);
    const cause = causesOf(error).at(-1);
    throw Refusal.unavailable(
      `The model could not be fetched from ${host} (${cause?.message || cause?.code}). Try again, or install it from its file.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

// A download that an admin starts keeps its state in the database, so that every server can show it.

type Download = NonNullable<ModelStatus['download']>;

const writeDownload = (ctx: Context, db: Db, download: Download) =>
  writeSetting(db, 'model_download', JSON.stringify({ ...download, at: ctx.now().getTime() }));

export async function readDownload(ctx: Context, db = ctx.db): Promise<Download | null> {
  const stored = await readSetting(db, 'model_download');
  if (!stored) return null;
  const { done, error, at } = JSON.parse(stored) as Download & { at: number };
  const wasCutShort = !error && ctx.now().getTime() - at > 2 * STALL_MS;
  return { done, error: wasCutShort ? 'The download was interrupted. Try again.' : error };
}

/** Nothing waits for this, so a failure is recorded for the admin to read. */
function download(ctx: Context, admin: Actor) {
  let reported = 0;
  // Each write waits for the one before it, so the last state is the one that stays.
  let written = Promise.resolve();
  const note = (state: Download) => {
    written = written
      .then(() => writeDownload(ctx, ctx.db, state))
      .catch((error: unknown) => ctx.log.warn(describeError(error), "could not record the download's state"));
  };
  function report(done: number) {
    if (done - reported >= REPORT_EVERY_BYTES) note({ done: (reported = done), error: null });
  }
  fetchModel(ctx, { report, signal: new AbortController().signal })
    .then((content) => saveModel(ctx, admin, content))
    .catch((error: unknown) => note({ done: reported, error: messageOf(causesOf(error).at(-1)) }));
}

/** Starts a download and does not wait for it, unless the model is installed or a download is under way. */
export async function startDownload(ctx: Context, admin: Actor) {
  const isNeeded = await lockedTransaction(ctx.db, 'model', async (tx) => {
    if ((await installedAt(tx)) || (await readDownload(ctx, tx))?.error === null) return false;
    await writeDownload(ctx, tx, { done: 0, error: null });
    return true;
  });
  if (isNeeded) download(ctx, admin);
}
