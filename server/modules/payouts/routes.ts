import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asDownload } from '../../http/download.ts';
import type { Route } from '../../http/route.ts';
import { listLedger } from '../ledger/index.ts';
import { cancelPayout } from './cancel.ts';
import { createPayoutFile, listPayoutFiles, payoutFileCsv } from './files.ts';
import { markPayouts } from './mark.ts';
import { resumeSending } from './pause.ts';
import { listPayouts, payoutOverview, readPayout } from './queries.ts';
import { previewRun, requestPayout, runPayouts } from './requests.ts';
import { retryPayout, retryPayouts } from './retry.ts';
import { unfreezePayouts } from './unfreeze.ts';

export function payoutRoutes(route: Route, ctx: Context) {
  route(api.listPayouts, ({ query, locale }) =>
    listPayouts(ctx, query, locale.dateRange({ start_date: query.from_date, end_date: query.to_date })),
  );
  route(api.getPayoutOverview, () => payoutOverview(ctx));
  route(api.getPayout, ({ params }) => readPayout(ctx, params.id));
  route(api.listLedger, ({ query }) => listLedger(ctx, query));

  route(api.previewPayoutRun, () => previewRun(ctx));
  route(api.runPayouts, ({ user, body }) => runPayouts(ctx, user, body?.preview_id));
  route(api.requestPayout, async ({ user, principal, body }) => {
    const payout = await readPayout(ctx, await requestPayout(ctx, user, body.contributor));
    // A limited token learns no name that it did not send.
    return principal.scope === 'full' ? payout : { ...payout, user_name: body.contributor };
  });
  route(api.retryPayout, ({ user, params: { id } }) =>
    retryPayout(ctx, user, id).then(() => readPayout(ctx, id)),
  );
  route(api.retryPayouts, ({ user, body }) => retryPayouts(ctx, user, body.payout_ids));
  route(api.cancelPayout, ({ user, params: { id } }) =>
    cancelPayout(ctx, user, id).then(() => readPayout(ctx, id)),
  );
  route(api.resumePayouts, () => resumeSending(ctx).then(() => ({ message: 'Sending will be tried now.' })));
  route(api.markPayouts, ({ user, body }) => markPayouts(ctx, user, body));
  route(api.unfreezePayouts, ({ user, body }) =>
    unfreezePayouts(ctx, user, body).then(() => ({ message: 'Payouts can go on.' })),
  );

  route(api.listPayoutFiles, ({ query }) => listPayoutFiles(ctx, query));
  route(api.createPayoutFile, ({ user, body }) => createPayoutFile(ctx, user, body ?? {}));
  route(api.downloadPayoutFile, async ({ params, query, reply }) => {
    const { name, text } = await payoutFileCsv(ctx, params.id, query.decimal);
    return asDownload(reply, name, 'text/csv; charset=utf-8').send(text);
  });
}
