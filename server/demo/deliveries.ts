import { sortBy } from 'es-toolkit';
import { zipSync } from 'fflate';
import type { DeliveryChoices } from '#contract/api';
import { csvLine } from '#contract/csv';
import type { Actor, Context } from '../context.ts';
import { orNotFound } from '../errors.ts';
import { withTempDir } from '../files/tempFiles.ts';
import { findCategoryByName } from '../modules/categories/index.ts';
import { addCompany } from '../modules/companies/index.ts';
import { addDraft, advanceDeliveries, savePart, startDraft } from '../modules/deliveries/index.ts';
import { autoAssign } from '../modules/queue/index.ts';
import { decide } from '../modules/reviews/index.ts';
import { findSubmission, listSubmissions } from '../modules/submissions/index.ts';
import { synthesize, type SoundDefect } from './sounds.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The vendor's own word for each sound. */
const labels = { knock: 'Knock', siren: 'Siren', 'kettle-boiling': 'Kettle', 'water-running': 'Tap' };
const sounds = Object.keys(labels) as (keyof typeof labels)[];

const faults: Record<number, { defect: SoundDefect; reason: string }> = {
  3: { defect: 'noisy', reason: 'Excessive background noise' },
  6: { defect: 'clipped', reason: 'Poor quality recording' },
  11: { defect: 'noisy', reason: 'Excessive background noise' },
  13: { defect: 'too_short', reason: 'Too short' },
};

const fileName = (number: number) => `synthetic-take-${String(number).padStart(3, '0')}.wav`;

/** Makes a ZIP as a vendor might: with headers of its own, a row whose file is missing and a file that no row lists. */
function batchOf(name: string, first: number, count: number, words: Record<string, string>) {
  const files: Record<string, Uint8Array> = {};
  let table = csvLine(['Clip', 'Sound', 'Recorded by', 'Recorder', 'license', 'synthetic']);
  for (let number = first; number <= first + count + 1; number++) {
    const sound = sounds[number % sounds.length] ?? 'knock';
    const [isMissing, isUnlisted] = [number === first + count, number > first + count];
    if (!isMissing)
      files[`${name}/audio/${fileName(number)}`] = synthesize(sound, 2000 + number, faults[number]?.defect);
    const row = [`audio/${fileName(number)}`, words[sound], `Synthetic recordist ${'ABC'[number % 3]}`];
    if (!isUnlisted) table += csvLine([...row, 'Zoom H1n', 'CC0', true]);
  }
  return zipSync({ ...files, [`${name}/recordings.csv`]: Buffer.from(table) }, { level: 0 });
}

/** Each of the demo's batches is small enough to be a single part. */
async function sendBatch(ctx: Context, admin: Actor, company: string, name: string, zip: Uint8Array) {
  const { id } = await addDraft(ctx, admin, company, {
    name,
    source: 'zip',
    source_name: `${name}.zip`,
    size: zip.length,
  });
  await withTempDir(ctx.tempRoot, async (temp) => savePart(ctx, id, 0, await temp.save([zip])));
  return id;
}

/** A vendor that is paid by invoice has made one delivery, which has been reviewed. Its next is a draft. */
export async function playDeliveries(real: Context, admin: Actor, reviewers: Actor[]) {
  let clock = real.now().getTime() - 6 * DAY_MS;
  const ctx = { ...real, now: () => new Date(clock), wake: () => undefined };
  const vendor = await addCompany(ctx, admin, 'Demo Vendor', { paid_by_invoice: true, rate: 0.6 });
  const idOf = async (slug: string) => orNotFound(await findCategoryByName(ctx.db, slug), slug).id;
  const choices: DeliveryChoices = {
    columns: { file: 'Clip', category: 'Sound', contributor: 'Recorded by', device_info: 'Recorder' },
    categories: [
      { name: 'Kettle', to: await idOf('kettle-boiling') },
      { name: 'Tap', to: await idOf('water-running') },
    ],
  };
  const delivery_id = await sendBatch(
    ctx,
    admin,
    vendor.id,
    'synthetic-batch-1',
    batchOf('synthetic-batch-1', 1, 16, labels),
  );
  await startDraft(ctx, admin, delivery_id, choices);
  await advanceDeliveries(ctx, new AbortController().signal);

  const selection = { viewer: admin, filter: { delivery_id }, dateRange: {} };
  const { data } = await listSubmissions(ctx.db, selection, { skip: 0, limit: 100 });
  for (const [place, { id }] of sortBy(data, ['original_name']).entries()) {
    clock += MINUTE_MS;
    await autoAssign(ctx, admin, [id]);
    const holder = (await findSubmission(ctx.db, id))?.assigned_reviewer_id;
    const reason = faults[place + 1]?.reason;
    await decide(ctx, reviewers.find((person) => person.id === holder) ?? admin, id, {
      ...(reason ? { decision: 'reject', reason } : { decision: 'approve' }),
      review_ms: 6000,
    });
  }

  clock = real.now().getTime();
  const next = batchOf('synthetic-batch-2', 21, 8, { ...labels, siren: 'Sirens' });
  await sendBatch(ctx, admin, vendor.id, 'synthetic-batch-2', next);
}
