import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { countBy } from 'es-toolkit';
import { MIN_EXAMPLES } from '#contract/predictions';
import { inIds, lockedTransaction, uuidArraySql, type Db } from '../../../db/index.ts';
import { trainingExamples } from '../../../db/schema/index.ts';
import { allCategories, soundsOf } from '../../categories/index.ts';
import { readSetting, writeSetting } from '../../settings/index.ts';
import { chooseExamples, loadExamples, type Choice, type StoredExample } from './examples.ts';
import { judgeFor, type CategoryMeaning, type Judge } from './judge.ts';

// A fit is what the categories mean, together with the examples. Each change to it raises its version, and every
// recording that was scored by an earlier version is then scored again.

export interface Fit {
  version: number;
  classes: string[];
  categories: CategoryMeaning[];
  examples: StoredExample[];
  judge: Judge;
}

interface StoredFit {
  version: number;
  categoriesHash: string;
  exampleCount: number;
}

export const readFit = async (db: Db) =>
  JSON.parse((await readSetting(db, 'model_fit')) ?? 'null') as StoredFit | null;

export async function readMeanings(db: Db, classes: string[]): Promise<CategoryMeaning[]> {
  return (await allCategories(db)).map((category) => ({
    id: category.id,
    parent_id: category.parent_id,
    archived: category.archived_at !== null,
    sounds: soundsOf(category, classes)
      .map((sound) => classes.indexOf(sound))
      .filter((index) => index >= 0),
  }));
}

type Examples = Pick<Choice, 'submission_id' | 'category_id'>[];

/** Scoring everything again is costly, so new approvals wait until they make a category known, or add a quarter. */
function isWorthLearning(before: Examples, chosen: Examples) {
  const countsBefore = countBy(before, ({ category_id }) => category_id);
  return Object.entries(countBy(chosen, ({ category_id }) => category_id)).some(([id, count]) => {
    const old = countsBefore[id] ?? 0;
    return count >= (old < MIN_EXAMPLES ? MIN_EXAMPLES : 1.25 * old);
  });
}

/** Stores a new version if there is cause for one, and returns the version and the examples that are in force. */
async function updateFit(tx: Db, categories: CategoryMeaning[], chosen: Examples, eager: boolean) {
  const stored = await readFit(tx);
  const before = await tx.select().from(trainingExamples);
  const categoriesHash = createHash('sha256').update(JSON.stringify(categories)).digest('hex');
  const categoryOf = new Map(chosen.map((choice) => [choice.submission_id, choice.category_id]));
  const dropped = before.filter((old) => categoryOf.get(old.submission_id) !== old.category_id);
  // A withdrawal deletes its example at once, which shows in the count.
  const isOutdated =
    stored?.categoriesHash !== categoriesHash || stored.exampleCount !== before.length || dropped.length > 0;
  const hasGrown = eager ? chosen.length > before.length : isWorthLearning(before, chosen);
  if (stored && !isOutdated && !hasGrown) return { version: stored.version, examples: before };

  await tx.delete(trainingExamples).where(
    inIds(
      trainingExamples.submission_id,
      dropped.map((old) => old.submission_id),
    ),
  );
  await tx.execute(sql`insert into training_examples (submission_id, category_id)
    select * from unnest(${uuidArraySql([...categoryOf.keys()])}, ${uuidArraySql([...categoryOf.values()])}) on conflict do nothing`);
  const fit: StoredFit = { version: (stored?.version ?? 0) + 1, categoriesHash, exampleCount: chosen.length };
  await writeSetting(tx, 'model_fit', JSON.stringify(fit));
  return { version: fit.version, examples: chosen };
}

/**
 * Brings the fit up to date with the categories and the approvals. With `eager`, a single new approval is cause enough.
 * It also returns the approvals that it would learn from, had the model heard them yet.
 */
export async function learn(db: Db, classes: string[], { eager, last }: { eager: boolean; last?: Fit }) {
  const { version, examples, categories, unheard } = await lockedTransaction(db, 'model', async (tx) => {
    const [categories, choices] = [await readMeanings(tx, classes), await chooseExamples(tx)];
    const updated = await updateFit(
      tx,
      categories,
      choices.filter(({ is_heard }) => is_heard),
      eager,
    );
    const unheard = choices.filter(({ is_heard }) => !is_heard).map(({ submission_id }) => submission_id);
    return { ...updated, categories, unheard };
  });
  if (last?.version === version) return { fit: last, unheard };
  const categoryOf = new Map(examples.map((example) => [example.submission_id, example.category_id]));
  const loaded = await loadExamples(db, categoryOf, classes);
  const fit: Fit = { version, classes, categories, examples: loaded, judge: judgeFor(classes, categories) };
  return { fit, unheard };
}
