import { basename } from 'node:path';
import { and, eq } from 'drizzle-orm';
import type { Context, Progress } from '../../context.ts';
import { deliveryItems, files, type DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import type { RecordingFiles } from '../../files/recordingFiles.ts';
import { hashStream, withTempDir } from '../../files/tempFiles.ts';
import type { Folder } from '../../manifests/folder.ts';
import { withFolder } from '../../manifests/openFolder.ts';
import { quoted } from '../../manifests/plan.ts';
import { companyForUpload } from '../companies/index.ts';
import { copyRecordingIn, parseFields, receive } from '../intake/index.ts';
import { assessPlan, type Plan } from './assess.ts';
import { importedIn, importItems } from './importItems.ts';
import { listProblems } from './problems.ts';
import { receiveItem } from './receiveItem.ts';
import { RunEnded } from './run.ts';
import { beginRun, markStarted } from './start.ts';
import { addDraft, findDeliveryByName, nameTaken } from './store.ts';

export interface DeliveryCommand {
  /** A ZIP or a folder on this machine, which is read where it lies. */
  path: string;
  zipEncoding?: string;
  name: string;
  company: string;
  plan: Plan;
  createCategories?: boolean;
}

const importedFiles = (ctx: Context, id: string) =>
  ctx.db
    .select({ file: deliveryItems.file, sha256: files.sha256 })
    .from(deliveryItems)
    .leftJoin(files, and(eq(files.submission_id, deliveryItems.submission_id), eq(files.kind, 'original')))
    .where(importedIn(id));

/**
 * The same name goes on with the same batch, perhaps corrected. It must not put another batch on its statement, and a
 * vendor may well call every month's files 001.wav and so on. So the files that were imported are compared by content.
 */
async function refuseOtherBatch(
  ctx: Context,
  earlier: DeliveryRow,
  { plan }: DeliveryCommand,
  folder: Folder,
  signal: AbortSignal,
) {
  if (earlier.source !== 'command') throw nameTaken(earlier.name);
  const listed = plan.rows.filter((row) => 'path' in row);
  const paths = new Map([...folder.entries, ...listed].map(({ file, path }) => [file, path]));
  const refusal = (fault: string) =>
    Refusal.conflict(`The delivery "${earlier.name}" has ${fault}. Give another batch another name.`);
  for (const { file, sha256 } of await importedFiles(ctx, earlier.id)) {
    signal.throwIfAborted();
    // A withdrawn recording has no file, and another may take its name.
    if (!sha256) continue;
    const path = paths.get(file);
    if (!path) throw refusal(`${quoted(file)}, which this batch lacks`);
    if ((await hashStream(folder.open(path).content())).sha256 !== sha256)
      throw refusal(`other audio as ${quoted(file)}`);
  }
}

/** Finds the delivery that this command goes on with, if there is one. */
async function findEarlier(ctx: Context, command: DeliveryCommand, folder: Folder, { signal }: Progress) {
  const company = await companyForUpload(ctx.db, command.company);
  const earlier = company && (await findDeliveryByName(ctx.db, company.id, command.name));
  if (earlier) await refuseOtherBatch(ctx, earlier, command, folder, signal);
  return earlier;
}

async function deliverFolder(ctx: Context, command: DeliveryCommand, folder: Folder, progress: Progress) {
  const { path, name, plan, createCategories } = command;
  const earlier = await findEarlier(ctx, command, folder, progress);
  const { items } = await assessPlan(ctx, folder, plan, () => (createCategories ? 'new' : undefined));
  const ready = items.filter(({ outcome }) => outcome === 'waiting').length;
  // A batch of which nothing can be imported leaves no delivery behind.
  if (!ready) {
    const problems = items.map(({ outcome, message, line, file }) => ({
      kind: outcome,
      message,
      line,
      file,
    }));
    return { id: null, added: 0, present: 0, problems };
  }

  const source = { name, source: 'command', source_name: basename(path) } as const;
  const delivery = earlier || (await addDraft(ctx, null, command.company, source));
  const { id } = delivery;
  const before = await ctx.db.$count(deliveryItems, importedIn(id));
  const run = await beginRun(ctx, id, items, ({ withdrawn_at }) => {
    if (withdrawn_at) throw new RunEnded();
  });
  if (delivery.stage === 'draft')
    await ctx.db.transaction((tx) => markStarted(ctx, tx, null, run, delivery, ready));
  await importItems(ctx, run, () => Promise.resolve(folder), progress);
  progress.signal.throwIfAborted();

  const added = (await ctx.db.$count(deliveryItems, importedIn(id))) - before;
  const problems = (await listProblems(ctx.db, id, { skip: 0, limit: items.length })).data;
  return { id, added, present: items.length - added - problems.length, problems };
}

/** Imports a delivery while the caller waits. Run again under the same name, it adds only what is missing. */
export const deliver = (ctx: Context, command: DeliveryCommand, progress: Progress) =>
  withFolder(command.path, { zipEncoding: command.zipEncoding, notes: new Set() }, (folder) =>
    deliverFolder(ctx, command, folder, progress),
  );

/** Refuses a command's name as `deliver` would. It stores nothing. */
export const checkDeliveryName = (ctx: Context, command: DeliveryCommand, progress: Progress) =>
  withFolder(command.path, { zipEncoding: command.zipEncoding, notes: new Set() }, async (folder) => {
    await findEarlier(ctx, command, folder, progress);
  });

/** Says what would become of one file in a delivery from this company. It stores nothing. */
export const checkDeliveredFile = (
  ctx: Context,
  file: RecordingFiles & { fields: object; company: string },
) =>
  withTempDir(ctx.tempRoot, async (temp) => {
    const fields = parseFields({ ...file.fields, company: null, external_id: null, source_path: null });
    const upload = { ...(await copyRecordingIn(temp, file)), fields, dryRun: true };
    const company = await companyForUpload(ctx.db, file.company);
    return company
      ? receiveItem(ctx, null, temp, upload, { company_id: company.id })
      : receive(ctx, null, temp, upload);
  });
