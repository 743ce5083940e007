import { attempt } from 'es-toolkit';
import type { DeliveryChoices, DeliveryPreview } from '#contract/api';
import { slugOf } from '#contract/categories';
import { limits } from '#contract/constants';
import type { Context } from '../../context.ts';
import { mapBatches, storable, type Db } from '../../db/index.ts';
import type { DeliveryItemRow } from '../../db/schema/index.ts';
import { messageOf, Refusal } from '../../errors.ts';
import type { Folder } from '../../manifests/folder.ts';
import { looksLikeList, quoted, type PlannedRow, type UsableRow } from '../../manifests/plan.ts';
import { categoryForUpload, findCategoryByName, similarCategoryName } from '../categories/index.ts';
import { parseFields } from '../intake/index.ts';

/** What the manifest reader made of a batch. */
export interface Plan {
  rows: PlannedRow[];
  unlisted: string[];
}

export type Item = Pick<DeliveryItemRow, 'line' | 'file' | 'outcome'> &
  Partial<Pick<DeliveryItemRow, 'message' | 'path' | 'plan'>>;

/** Says what to do with a category that does not exist. With undefined, its rows fail. */
export type CategoryChoice = (
  name: string,
) => NonNullable<DeliveryChoices['categories']>[number]['to'] | undefined;

const MAX_CATEGORIES = 1000;

type Destination = { category: string; create_category?: true } | { problem: string };

async function destinationOf(db: Db, name: string, choose: CategoryChoice) {
  const find = (text: string, mayCreate = false) =>
    categoryForUpload(db, text, mayCreate).then(
      (found): Destination => (found ? { category: found.id } : { category: name, create_category: true }),
      (error: unknown): Destination => {
        if (error instanceof Refusal) return { problem: error.message };
        throw error;
      },
    );
  const written = await find(name);
  const known = !('problem' in written);
  const choice = known ? undefined : choose(name);
  if (!choice) return { known, destination: written };
  if (choice === 'none')
    return { known, destination: { problem: `The category ${quoted(name)} was left out.` } };
  if (choice === 'new' && looksLikeList(name))
    return {
      known,
      destination: { problem: `${quoted(name)} looks like a list, and a recording has one category.` },
    };
  return { known, destination: await (choice === 'new' ? find(name, true) : find(choice)) };
}

/** Looks up each category once, however it is spelled. */
async function resolveCategories(db: Db, rows: UsableRow[], choose: CategoryChoice) {
  const written = new Map<string, { name: string; count: number }>();
  for (const { fields } of rows) {
    const { name = fields.category, count = 0 } = written.get(slugOf(fields.category)) ?? {};
    written.set(slugOf(name), { name, count: count + 1 });
  }
  if (written.size > MAX_CATEGORIES)
    throw Refusal.invalid(
      `The batch has more than ${MAX_CATEGORIES.toLocaleString('en')} categories. Check which column they are read from.`,
    );
  const destinations = new Map<string, Destination>();
  const categories: DeliveryPreview['categories'] = [];
  await mapBatches([...written], async (batch) => {
    for (const [slug, { name, count }] of batch) {
      const { known, destination } = await destinationOf(db, name, choose);
      const similar = !known && (await similarCategoryName(db, name));
      destinations.set(slug, destination);
      categories.push({
        name,
        count,
        known,
        similar: (similar && (await findCategoryByName(db, similar))) || null,
      });
    }
  });
  return { destinations, categories };
}

const storedText = (text: string) => storable(text).slice(0, 4096);

function sizeProblem(folder: Folder, path: string) {
  const [, file] = attempt(() => folder.open(path));
  if (file?.size === 0) return 'The file is empty.';
  if (file && file.size > limits.audioBytes)
    return `The file is larger than the limit of ${limits.audioBytes / 2 ** 20} MB.`;
}

/** Checks all that can be known without decoding, and gives an item for each row and each unlisted file. */
export async function assessPlan({ db }: Context, folder: Folder, plan: Plan, choose: CategoryChoice) {
  const usable = plan.rows.filter((row) => 'fields' in row);
  const { destinations, categories } = await resolveCategories(db, usable, choose);
  const firstLines = new Map<string, number | null>();

  function outcomeOf(row: PlannedRow): Omit<Item, 'line' | 'file'> {
    if ('error' in row) return { outcome: row.isMissing ? 'missing' : 'failed', message: row.error };
    const { path, images, line } = row;
    if (firstLines.has(path))
      return {
        outcome: 'repeat',
        message: `The same file is on line ${firstLines.get(path)}, which counts.`,
      };
    firstLines.set(path, line);
    const destination = destinations.get(slugOf(row.fields.category));
    const problem =
      sizeProblem(folder, path) ?? (destination && 'problem' in destination && destination.problem);
    if (problem) return { outcome: 'failed', message: problem };
    const [error, fields] = attempt(() => parseFields({ ...row.fields, ...destination, company: null }));
    if (!fields) return { outcome: 'failed', message: messageOf(error) };
    return { outcome: 'waiting', path, plan: { images, fields } };
  }

  const listed = await mapBatches(plan.rows, async (rows) =>
    rows.map((row): Item => {
      const { message, ...item } = outcomeOf(row);
      return { ...item, line: row.line, file: storedText(row.file), message: message && storedText(message) };
    }),
  );
  const message = 'The manifest does not list this file.';
  const unlisted = plan.unlisted.map((file): Item => ({ line: null, file, outcome: 'unlisted', message }));
  return { items: [...listed.flat(), ...unlisted], categories };
}
