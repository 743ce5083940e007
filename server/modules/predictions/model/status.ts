import { sql } from 'drizzle-orm';
import { countBy } from 'es-toolkit';
import type { ModelStatus } from '#contract/api';
import type { Context } from '../../../context.ts';
import { queryRow, type Db } from '../../../db/index.ts';
import { trainingExamples } from '../../../db/schema/index.ts';
import { allCategories, modelClasses, soundsOf } from '../../categories/index.ts';
import { readDownload } from './download.ts';
import { installedAt, MODEL_BYTES } from './file.ts';
import { readFit } from './fit.ts';
import { isKnown } from './judge.ts';

/** `waiting` takes in the recordings whose score comes from an earlier fit. */
export async function countScored(db: Db) {
  const version = (await readFit(db))?.version ?? 0;
  const query = sql`select heard - unreadable - outdated as scored, unreadable, unscored + outdated as waiting from (select
    (select count(*) from class_scores)::int as heard,
    (select count(*) from class_scores where scores is null)::int as unreadable,
    (select count(*) from class_scores where fit_version < ${version} and scores is not null)::int as outdated,
    (select count(*) from submissions where needs_scoring and withdrawn_at is null)::int as unscored) counted`;
  return queryRow<Pick<ModelStatus, 'scored' | 'waiting' | 'unreadable'>>(db, query);
}

async function describeCategories(db: Db): Promise<ModelStatus['categories']> {
  const classes = await modelClasses(db);
  const counts = countBy(await db.select().from(trainingExamples), ({ category_id }) => category_id);
  return (await allCategories(db))
    .filter(({ archived_at }) => !archived_at)
    .map((category) => {
      const { id, name } = category;
      const sounds = soundsOf(category, classes).filter((sound) => classes.includes(sound));
      const examples = counts[id] ?? 0;
      return { id, name, sounds, examples, known: isKnown(sounds, examples) };
    });
}

export async function modelStatus(ctx: Context): Promise<ModelStatus> {
  // A mirror's address may carry a password or a signature, so only its origin and path are shown.
  const { origin, pathname } = new URL(ctx.config.modelUrl);
  const source = { url: origin + pathname, size: MODEL_BYTES, installed_at: await installedAt(ctx.db) };
  if (!source.installed_at)
    return {
      ...source,
      download: await readDownload(ctx),
      scored: 0,
      waiting: 0,
      unreadable: 0,
      categories: [],
    };
  return {
    ...source,
    download: null,
    ...(await countScored(ctx.db)),
    categories: await describeCategories(ctx.db),
  };
}
