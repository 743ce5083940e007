import { NewRelease, SubmissionFilter } from '#contract/api';
import type { Context, Progress } from '../../context.ts';
import { Refusal } from '../../errors.ts';
import { parseTimeZone } from '../../http/timeZone.ts';
import {
  checkFile,
  compare,
  createRelease,
  getReadyRelease,
  listLeftOut,
  listReleases,
  releaseExportOf,
  saveRelease,
} from '../../modules/releases/index.ts';
import { parseOptions } from './parseOptions.ts';

/** A command prints a list up to this length, and says how many more there are. */
const wholeList = { skip: 0, limit: 100_000 };

function parseFilter(given: Record<string, string | string[]>) {
  const known = Object.keys(SubmissionFilter.shape);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown)
    throw Refusal.invalid(`--filter: there is no filter "${unknown}". There are: ${known.join(', ')}.`);
  return parseOptions(SubmissionFilter, given, (field) => `--filter ${field}`);
}

const optionName = (field: string) =>
  ({ name: 'NAME', metadata_keys: '--metadata' })[field] ?? `--${field.replaceAll('_', '-')}`;

/** What the `earshot release` commands do. */
export const releaseOperations = {
  async createRelease(
    ctx: Context,
    given: { release: object; filter: Record<string, string | string[]>; zone: string },
    progress: Progress,
  ) {
    const release = parseOptions(NewRelease, given.release, optionName);
    const request = {
      actor: null,
      release,
      filter: parseFilter(given.filter),
      zone: parseTimeZone(given.zone),
    };
    const id = await createRelease(ctx, request, progress);
    return { ...(await getReadyRelease(ctx.db, id)), leftOut: await listLeftOut(ctx.db, id, wholeList) };
  },

  async exportRelease(
    ctx: Context,
    given: { name: string; out: string; since?: string },
    progress: Progress,
  ) {
    const wanted = await releaseExportOf(ctx, null, given.name, given.since);
    const report = await saveRelease(ctx, given.out, wanted, progress);
    return { ...report, warnings: wanted.release.summary.warnings };
  },

  listReleases: async (ctx: Context) =>
    (await listReleases(ctx.db, { ...wholeList, sort_order: 'asc' })).data,

  compareReleases: async (ctx: Context, { since, name }: { since: string; name: string }) =>
    compare(ctx.db, await getReadyRelease(ctx.db, since), await getReadyRelease(ctx.db, name), wholeList),

  checkFile,
};
