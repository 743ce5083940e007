import { Readable } from 'node:stream';
import * as api from '#contract/api';
import { PART_BYTES } from '#contract/deliveries';
import type { Context } from '../../context.ts';
import { checkBatchLimits } from '../../files/archive.ts';
import { withTempDir } from '../../files/tempFiles.ts';
import { asDownload } from '../../http/download.ts';
import type { Route } from '../../http/route.ts';
import { parseTimeZone } from '../../http/timeZone.ts';
import { LIMITS } from '../../manifests/plan.ts';
import { releasesHolding } from '../releases/index.ts';
import { attachManifest, missingParts, savePart } from './parts.ts';
import { previewDraft } from './preview.ts';
import { listProblems } from './problems.ts';
import { listDeliveries, readDelivery } from './queries.ts';
import { startDraft } from './start.ts';
import { statementOf } from './statement.ts';
import { addDraft, changeDelivery, getDelivery } from './store.ts';
import { readFileForm } from './uploadForm.ts';
import { discardDraft, withdrawDelivery } from './withdraw.ts';

/** Refuses a time zone that does not exist. */
const checked = (choices: api.DeliveryChoices) =>
  choices.time_zone ? { ...choices, time_zone: parseTimeZone(choices.time_zone) } : choices;

export function deliveryRoutes(route: Route, ctx: Context) {
  const read = (id: string) => readDelivery(ctx, id);

  route(api.listDeliveries, ({ query }) => listDeliveries(ctx, query));
  route(api.getDelivery, ({ params }) => read(params.id));
  route(api.createDelivery, async ({ user, body: { company, ...draft } }) => {
    checkBatchLimits(draft.source === 'zip' ? 'The ZIP' : 'The folder', {
      bytes: draft.size - draft.listing_size,
    });
    return read((await addDraft(ctx, user, company, draft)).id);
  });
  route(api.updateDelivery, ({ user, params: { id }, body }) =>
    changeDelivery(ctx, user, id, body).then(() => read(id)),
  );
  route(api.discardDelivery, async ({ params: { id } }) => {
    const draft = await read(id);
    await discardDraft(ctx, id);
    return draft;
  });

  route(api.listMissingParts, async ({ params }) => ({
    missing: await missingParts(ctx.db, await getDelivery(ctx.db, params.id)),
  }));
  route(api.sendPart, async ({ params: { id, number }, request }) => {
    await withTempDir(ctx.tempRoot, async (temp) =>
      savePart(ctx, id, number, await readFileForm(request, temp, PART_BYTES)),
    );
    return { number };
  });
  route(api.attachManifest, async ({ params: { id }, request }) => {
    await withTempDir(ctx.tempRoot, async (temp) =>
      attachManifest(ctx, id, await readFileForm(request, temp, LIMITS.MB * 2 ** 20)),
    );
    return read(id);
  });

  route(api.previewDelivery, ({ params, body }) => previewDraft(ctx, params.id, checked(body)));
  route(api.startDelivery, ({ user, params: { id }, body }) =>
    startDraft(ctx, user, id, checked(body)).then(() => read(id)),
  );
  route(api.listDeliveryProblems, async ({ params, query }) =>
    listProblems(ctx.db, (await getDelivery(ctx.db, params.id)).id, query),
  );
  route(api.downloadStatement, async ({ user, params, reply }) => {
    const { name, lines } = await statementOf(ctx, user, params.id);
    return asDownload(reply, name, 'text/csv; charset=utf-8').send(
      Readable.from(lines, { objectMode: false }),
    );
  });
  route(api.withdrawDelivery, async ({ user, params: { id } }) => {
    await withdrawDelivery(ctx, user, id);
    return { ...(await read(id)), releases: await releasesHolding(ctx.db, { delivery_id: id }) };
  });
}
