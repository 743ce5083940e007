import { and, eq, type SQL } from 'drizzle-orm';
import { range } from 'es-toolkit';
import { PART_BYTES, partCount } from '#contract/deliveries';
import type { Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { deliveryParts, type DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import type { TempFile } from '../../files/tempFiles.ts';
import { markDiscarded, removeDiscardedFiles, storeThenCommit } from '../media/index.ts';
import { getDelivery, lockDelivery, requireDraft, updateDelivery } from './store.ts';

// A batch from a browser waits in the file storage, in parts, so that every server can read it.

export const MANIFEST_PART = -1;

export const isPart = (id: string, number: number) =>
  and(eq(deliveryParts.delivery_id, id), eq(deliveryParts.number, number));

export const partsOf = (db: Db, id: string) =>
  db.select().from(deliveryParts).where(eq(deliveryParts.delivery_id, id));

export const takesParts = ({ stage, source }: DeliveryRow) =>
  source !== 'command' && (stage === 'draft' || stage === 'importing');

export async function missingParts(db: Db, delivery: DeliveryRow) {
  if (!takesParts(delivery)) return [];
  const received = new Set((await partsOf(db, delivery.id)).map(({ number }) => number));
  return range(partCount(delivery.size)).filter((number) => !received.has(number));
}

/** Call `removeDiscardedFiles` after the commit. */
export async function dropParts(tx: Db, which: SQL | undefined) {
  const dropped = await tx.delete(deliveryParts).where(which).returning();
  await markDiscarded(tx, [...new Set(dropped.map(({ sha256 }) => sha256))]);
}

export const dropAllParts = (tx: Db, id: string) => dropParts(tx, eq(deliveryParts.delivery_id, id));

export async function savePart(ctx: Context, id: string, number: number, file: TempFile) {
  const { size: total } = await getDelivery(ctx.db, id);
  if (number >= partCount(total))
    throw Refusal.invalid(`The batch has ${partCount(total)} parts, counted from 0.`, 'params.number');
  const expected = Math.min(PART_BYTES, total - number * PART_BYTES);
  if (file.size !== expected)
    throw Refusal.invalid(`Part ${number} has ${expected} bytes, but ${file.size} were sent.`, 'file');

  const { sha256, size } = file;
  await storeThenCommit(ctx, [file], async (tx) => {
    const delivery = await lockDelivery(tx, id);
    if (!takesParts(delivery)) throw Refusal.conflict('This delivery takes no more files.');
    const [earlier] = await tx.select().from(deliveryParts).where(isPart(id, number));
    if (earlier && earlier.sha256 !== sha256)
      throw Refusal.conflict(
        `This is not the ${delivery.source === 'zip' ? 'ZIP' : 'folder'} that the delivery began with, or it has changed since.`,
      );
    if (!earlier) await tx.insert(deliveryParts).values({ delivery_id: id, number, sha256, size });
    if (delivery.stage === 'draft') await updateDelivery(ctx, tx, id);
  });
  const delivery = await getDelivery(ctx.db, id);
  if (delivery.stage === 'importing' && !(await missingParts(ctx.db, delivery)).length)
    ctx.wake('deliveries');
}

export async function attachManifest(ctx: Context, id: string, file: TempFile & { name: string }) {
  const { sha256, size, name } = file;
  await storeThenCommit(ctx, [file], async (tx) => {
    const { manifest, sheet, ...choices } = requireDraft(await lockDelivery(tx, id)).choices;
    await dropParts(tx, isPart(id, MANIFEST_PART));
    await tx.insert(deliveryParts).values({ delivery_id: id, number: MANIFEST_PART, sha256, size });
    await updateDelivery(ctx, tx, id, { attached_manifest: name, choices });
  });
  await removeDiscardedFiles(ctx);
}
