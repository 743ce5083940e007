import { basename } from 'node:path';
import { and, eq, sql } from 'drizzle-orm';
import { attempt, sortBy, upperFirst } from 'es-toolkit';
import type { Context, Progress } from '../../context.ts';
import { findById, yieldToRequests, type Db } from '../../db/index.ts';
import { companies, deliveryItems, type DeliveryItemRow, type DeliveryRow } from '../../db/schema/index.ts';
import { asRefusal, describeError, orNotFound } from '../../errors.ts';
import { mapConcurrent } from '../../files/mapConcurrent.ts';
import { openTempDir, type TempDir } from '../../files/tempFiles.ts';
import type { Folder } from '../../manifests/folder.ts';
import { survivingCategoryId } from '../categories/index.ts';
import { copyRecordingIn, type Upload } from '../intake/index.ts';
import { removeDiscardedFiles } from '../media/index.ts';
import { dropAllParts } from './parts.ts';
import { receiveItem } from './receiveItem.ts';
import { recordistNamer } from './recordists.ts';
import { leaveRun, renewRun, RunEnded, type Run } from './run.ts';
import { PartMissing } from './stagedBatch.ts';
import { adminWithId, getDelivery, lockDelivery, recordDeliveryEvent } from './store.ts';

/** This many recordings are decoded while the next is unpacked. More would slow the reviewers. */
const CONCURRENCY = 2;

type Waiting = DeliveryItemRow & { path: string; plan: NonNullable<DeliveryItemRow['plan']> };
type Unpacked = { item: Waiting; temp: TempDir; copies: Pick<Upload, 'audio' | 'images'> };

const isWaiting = (id: string, position?: number) =>
  and(
    eq(deliveryItems.delivery_id, id),
    eq(deliveryItems.outcome, 'waiting'),
    position === undefined ? undefined : eq(deliveryItems.position, position),
  );

export const importedIn = (id: string) =>
  and(eq(deliveryItems.delivery_id, id), eq(deliveryItems.outcome, 'imported'));

const settle = (db: Db, item: Waiting, outcome: Partial<DeliveryItemRow>) =>
  db
    .update(deliveryItems)
    .set({ ...outcome, path: null, plan: null })
    .where(isWaiting(item.delivery_id, item.position));

/** A line already names its file, so a refusal that begins with that name becomes a sentence without it. */
function causeOf(item: Waiting, message: string) {
  const prefix = `${basename(item.path)}: `;
  if (!message.startsWith(prefix)) return message;
  const cause = upperFirst(message.slice(prefix.length));
  return /[.?]$/.test(cause) ? cause : `${cause}.`;
}

/** Records why an item failed. What would fail every other item too, such as a full disk, is thrown instead. */
async function fail(ctx: Context, item: Waiting, error: unknown) {
  const refusal = asRefusal(error);
  if (error instanceof RunEnded || refusal?.kind === 'unavailable' || refusal?.kind === 'disk_full')
    throw refusal ?? error;
  if (!refusal) ctx.log.error(describeError(error), 'could not import a file of a delivery');
  const message = refusal ? causeOf(item, refusal.message) : 'It failed on the server.';
  await settle(ctx.db, item, { outcome: 'failed', message });
}

/** Runs in the transaction that adds an item's recording. So none is added without its line, or after a withdrawal. */
async function linkAdded(tx: Db, item: Waiting, submission_id: string) {
  const { withdrawn_at } = await lockDelivery(tx, item.delivery_id);
  const linked =
    !withdrawn_at && (await settle(tx, item, { outcome: 'imported', submission_id }).returning());
  if (!linked || !linked.length) throw new RunEnded();
}

/** Settles an item whose audio is here already. A command that is run again lists its own earlier items once more. */
async function linkRepeat({ db }: Context, item: Waiting, submission_id: string) {
  const isSameItem = sql`delivery_id = ${item.delivery_id} and submission_id = ${submission_id}
    and outcome = 'imported' and file in (${item.file}, '')`;
  if (await db.$count(deliveryItems, isSameItem))
    await db.delete(deliveryItems).where(isWaiting(item.delivery_id, item.position));
  else await settle(db, item, { outcome: 'repeat', submission_id });
}

/** Unpacks the waiting items one after another, each into a temporary folder that the caller removes. */
async function* unpack(ctx: Context, run: Run, folder: Folder, { report, signal }: Progress) {
  const { position, path } = deliveryItems;
  const waiting = await ctx.db
    .select({ position, path })
    .from(deliveryItems)
    .where(isWaiting(run.deliveryId));
  const offsetOf = (item: { path: string | null }) =>
    folder.root ? 0 : (attempt(() => folder.open(item.path ?? ''))[1]?.offset ?? 0);
  for (const [done, next] of sortBy(waiting, [offsetOf, 'position']).entries()) {
    await yieldToRequests();
    if (signal.aborted) return;
    report(done, waiting.length);
    await renewRun(ctx, ctx.db, run);
    const [item] = (await ctx.db
      .select()
      .from(deliveryItems)
      .where(isWaiting(run.deliveryId, next.position))) as Waiting[];
    if (!item) continue;
    const temp = await openTempDir(ctx.tempRoot);
    const files = { path: item.path, images: item.plan.images };
    const copies = await copyRecordingIn(temp, files, folder.open).catch((error: unknown) =>
      temp.remove().then(() => fail(ctx, item, error)),
    );
    if (copies) yield { item, temp, copies };
  }
}

async function importWaiting(
  ctx: Context,
  run: Run,
  delivery: DeliveryRow,
  folder: Folder,
  progress: Progress,
) {
  const { id: delivery_id, company_id, created_by } = delivery;
  const recordistOf = recordistNamer(
    ctx.db,
    orNotFound(await findById(ctx.db, companies, company_id), 'Company'),
  );

  async function importItem({ item, temp, copies }: Unpacked) {
    const { category, create_category, contributor } = item.plan.fields;
    const fields = {
      ...item.plan.fields,
      category: create_category ? category : await survivingCategoryId(ctx.db, category),
      contributor: contributor && (await recordistOf(contributor)),
    };
    const upload = { ...copies, fields, onInsert: (tx: Db, id: string) => linkAdded(tx, item, id) };
    const receipt = await receiveItem(ctx, adminWithId(created_by), temp, upload, {
      company_id,
      delivery_id,
    }).catch((error: unknown) => fail(ctx, item, error));
    if (receipt?.id && receipt.outcome !== 'added') await linkRepeat(ctx, item, receipt.id);
  }

  // An item waits for the one before it with the same bytes, so that the first becomes the recording.
  const latestWithHash = new Map<string, Promise<unknown>>();
  function importInOrder(unpacked: Unpacked) {
    const { sha256 } = unpacked.copies.audio;
    const importing = Promise.resolve(latestWithHash.get(sha256)).then(() => importItem(unpacked));
    latestWithHash.set(sha256, importing);
    return importing.finally(() => unpacked.temp.remove());
  }
  const imports = mapConcurrent(unpack(ctx, run, folder, progress), CONCURRENCY, importInOrder);
  while (!(await imports.next()).done);
}

async function finish(ctx: Context, run: Run, { created_by }: DeliveryRow) {
  await ctx.db.transaction(async (tx) => {
    const delivery = await renewRun(ctx, tx, run, { stage: 'imported', run_id: null });
    const count = await tx.$count(deliveryItems, importedIn(delivery.id));
    await dropAllParts(tx, delivery.id);
    await recordDeliveryEvent(ctx, tx, adminWithId(created_by), 'delivery_imported', delivery, { count });
  });
  await removeDiscardedFiles(ctx);
}

/** Imports what a delivery has left to import. If it is cut short in any way, another run can go on from there. */
export async function importItems(
  ctx: Context,
  run: Run,
  open: (delivery: DeliveryRow) => Promise<Folder>,
  progress: Progress,
) {
  try {
    const delivery = await getDelivery(ctx.db, run.deliveryId);
    await importWaiting(ctx, run, delivery, await open(delivery), progress);
    await (progress.signal.aborted ? leaveRun(ctx, run, null) : finish(ctx, run, delivery));
  } catch (error) {
    const isExpected = error instanceof RunEnded || error instanceof PartMissing;
    await leaveRun(ctx, run, isExpected ? null : (asRefusal(error)?.message ?? 'It failed on the server.'));
    throw error;
  }
}
