import { countBy } from 'es-toolkit';
import type { DeliveryChoices, DeliveryPreview } from '#contract/api';
import { slugOf } from '#contract/categories';
import { rowProblems } from '#contract/deliveries';
import type { Context } from '../../context.ts';
import { yieldToRequests } from '../../db/index.ts';
import type { DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { likelyManifests, tablesIn } from '../../manifests/findManifest.ts';
import type { Folder } from '../../manifests/folder.ts';
import { quoted, type PlanContext } from '../../manifests/plan.ts';
import { planImport } from '../../manifests/planImport.ts';
import { sheetNames, surveyManifest } from '../../manifests/survey.ts';
import { allCategories } from '../categories/index.ts';
import { assessPlan, type Item } from './assess.ts';
import { mapColumns } from './mapColumns.ts';
import { MANIFEST_PART } from './parts.ts';
import { openStaged, PartMissing, readPart } from './stagedBatch.ts';
import { lockDelivery, requireDraft, updateDelivery } from './store.ts';

const LISTED_PROBLEMS = 500;
const EXAMPLES = 3;

/** What has been learnt about a batch. Each step adds to it, so a step that fails still leaves the earlier choices on offer. */
type Findings = Pick<DeliveryPreview, 'tables' | 'sheets' | 'headers' | 'choices'>;

async function manifestOf(ctx: Context, delivery: DeliveryRow, folder: Folder, found: Findings) {
  const { choices } = found;
  found.tables = tablesIn(folder).map(({ file }) => file);
  if (choices.manifest === undefined && delivery.attached_manifest)
    return readPart(ctx, delivery.id, MANIFEST_PART).catch((error: unknown) => {
      throw error instanceof PartMissing ? Refusal.invalid('The spreadsheet was lost. Add it again.') : error;
    });
  const likely = likelyManifests(folder);
  if (choices.manifest === undefined && likely.length > 1)
    throw Refusal.invalid('The batch has several tables. Choose the one that lists its files.');
  choices.manifest ??= likely[0]?.file ?? '';
  if (!choices.manifest) return undefined;
  const table = folder.entries.find(({ file }) => file === choices.manifest);
  if (!table) throw Refusal.invalid(`The batch has no file ${quoted(choices.manifest)}.`);
  return folder.readTable(table.path);
}

/** Works out the sheet and the columns, and returns them as the manifest reader takes them. */
async function layoutOf(
  ctx: Context,
  manifest: Buffer,
  folder: Folder,
  context: PlanContext,
  found: Findings,
) {
  const { choices } = found;
  found.sheets = await sheetNames(manifest);
  if (!found.sheets.includes(choices.sheet ?? '')) choices.sheet = undefined;
  const { sheet, columns } = await surveyManifest(manifest, folder, { ...context, sheet: choices.sheet });
  const slugs = (await allCategories(ctx.db)).map(({ slug }) => slug);
  const mapped = (choices.categories ?? []).map(({ name }) => slugOf(name));
  choices.sheet = sheet;
  choices.columns = mapColumns(columns, choices.columns, new Set([...slugs, ...mapped]));
  found.headers = columns.map(({ name, values }) => ({
    name,
    examples: values.slice(0, EXAMPLES).map((value) => value.slice(0, 100)),
  }));
  if (!columns.length) throw Refusal.invalid('The manifest has no rows.');
  if (!choices.columns.file) throw Refusal.invalid('Choose the column that names the files.');
  return { sheet, column: choices.columns };
}

async function readBatch(ctx: Context, delivery: DeliveryRow, found: Findings, notes: Set<string>) {
  const { encoding, date_order, time_zone, categories = [] } = found.choices;
  const context = {
    encoding,
    dateOrder: date_order,
    timeZone: time_zone || undefined,
    notes,
    isDelivery: true,
    isInConsole: true,
  };
  const folder = await openStaged(ctx, delivery, notes);
  await yieldToRequests();
  const manifest = await manifestOf(ctx, delivery, folder, found);
  const layout = manifest && (await layoutOf(ctx, manifest, folder, context, found));
  await yieldToRequests();
  const plan = await planImport(folder, manifest, { ...context, ...layout });
  const destinations = new Map(categories.map(({ name, to }) => [slugOf(name), to]));
  return assessPlan(ctx, folder, plan, (name) => destinations.get(slugOf(name)));
}

function problemsAmong(items: Item[]) {
  const counts = countBy(items, ({ outcome }) => outcome);
  const problems = rowProblems.flatMap((kind) =>
    items
      .flatMap((item, id) => (item.outcome === kind ? { ...item, id } : []))
      .slice(0, LISTED_PROBLEMS)
      .map(({ id, line, file, message }) => ({
        id,
        kind,
        line,
        file,
        message: message ?? '',
        submission_id: null,
      })),
  );
  const problem_counts = Object.fromEntries(rowProblems.map((kind) => [kind, counts[kind] ?? 0]));
  return {
    ready: counts.waiting ?? 0,
    problems,
    problem_counts: problem_counts as DeliveryPreview['problem_counts'],
  };
}

/** Reads a draft with these choices. It decodes no audio, and writes nothing. */
export async function planDraft(ctx: Context, draft: DeliveryRow, choices: DeliveryChoices) {
  const found: Findings = { tables: [], sheets: [], headers: [], choices: { ...choices } };
  const notes = new Set<string>();
  const read = await readBatch(ctx, { ...draft, choices }, found, notes).catch((error: unknown) => {
    const isAboutBatch = error instanceof Refusal && ['invalid', 'too_large'].includes(error.kind);
    if (isAboutBatch || error instanceof PartMissing) return error;
    throw error;
  });
  const { items, categories } = read instanceof Refusal ? { items: [], categories: [] } : read;
  const preview: DeliveryPreview = {
    ...found,
    ...problemsAmong(items),
    needs_part: read instanceof PartMissing ? read.number : null,
    error: read instanceof Refusal && !(read instanceof PartMissing) ? read.message : null,
    notes: [...notes],
    categories,
  };
  return { items, preview };
}

/** The choices are saved, so that they outlast the tab in which they were made. */
export async function previewDraft(ctx: Context, id: string, choices: DeliveryChoices) {
  const draft = await ctx.db.transaction(async (tx) => {
    const delivery = requireDraft(await lockDelivery(tx, id));
    await updateDelivery(ctx, tx, id, { choices });
    return delivery;
  });
  return (await planDraft(ctx, draft, choices)).preview;
}
