import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import type { Actor, Context } from '../../../context.ts';
import { singleRow, type Db } from '../../../db/index.ts';
import { modelFiles } from '../../../db/schema/index.ts';
import { Refusal } from '../../../errors.ts';
import { recordEvent } from '../../events/index.ts';

/** The one file that Earshot runs: Google's YAMNet, for TensorFlow Lite, with its metadata. */
export const MODEL_BYTES = 4_126_810;
const MODEL_SHA256 = '10c95ea3eb9a7bb4cb8bddf6feb023250381008177ac162ce169694d05c317de';

const notTheModel = (why: string) =>
  Refusal.invalid(`This is not the sound model's file: ${why}. Nothing was installed.`, 'file');

/** Reads a stream that should be the model, and stops as soon as it is too long. */
export async function readModel(source: AsyncIterable<Uint8Array>, onProgress?: (bytes: number) => void) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > MODEL_BYTES) throw notTheModel(`it has more than ${MODEL_BYTES} bytes`);
    chunks.push(chunk);
    onProgress?.(size);
  }
  const content = Buffer.concat(chunks);
  const sha256 = createHash('sha256').update(content).digest('hex');
  if (sha256 !== MODEL_SHA256)
    throw notTheModel(`its SHA-256 hash is ${sha256}, and should be ${MODEL_SHA256}`);
  return content;
}

/** The model's file is also a ZIP archive, which holds the names of its classes. */
export const classesIn = (content: Uint8Array) =>
  strFromU8(unzipSync(content)['yamnet_label_list.txt'] ?? new Uint8Array())
    .trim()
    .split('\n');

export const installedAt = async (db: Db) =>
  (await db.select({ at: modelFiles.installed_at }).from(modelFiles))[0]?.at ?? null;

/** Keeps the content that `readModel` has checked, unless the model is installed already. */
export async function saveModel(ctx: Context, actor: Actor | null, content: Uint8Array) {
  const at = ctx.now();
  // The file goes in and out as base64. The embedded database's own conversion of bytes takes ten times as long.
  const stored = sql`decode(${Buffer.from(content).toString('base64')}, 'base64')`;
  const row = {
    sha256: MODEL_SHA256,
    classes: classesIn(content),
    content: stored,
    installed_at: at.toISOString(),
  };
  await ctx.db.transaction(async (tx) => {
    const added = await tx
      .insert(modelFiles)
      .values(row)
      .onConflictDoNothing()
      .returning({ sha256: modelFiles.sha256 });
    if (added.length) await recordEvent(tx, at, actor, { type: 'model_installed' });
  });
  ctx.wake('model');
}

let shared: Uint8Array | undefined;

/** The installed model, in memory that a worker can read without copying it. It is read from the database once. */
export async function modelContent(db: Db) {
  if (shared) return shared;
  const { base64 } = singleRow(
    await db.select({ base64: sql<string>`encode(content, 'base64')` }).from(modelFiles),
  );
  const content = Buffer.from(base64, 'base64');
  shared = new Uint8Array(new SharedArrayBuffer(content.length));
  shared.set(content);
  return shared;
}
