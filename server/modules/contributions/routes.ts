import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { withTempDir } from '../../files/tempFiles.ts';
import type { Call, Route } from '../../http/route.ts';
import { personalLink } from '../auth/index.ts';
import { requestErasure, requestPayoutAddress } from '../contributors/index.ts';
import { joinByInvitation, requireOpenInvitation } from '../invitations/index.ts';
import { readPolicy } from '../settings/index.ts';
import { acceptTerms, currentTerms } from '../terms/index.ts';
import { beginUpload, countJoin, endUpload, linkUpload, LONGEST_UPLOAD_MS } from './limits.ts';
import { changeLimits, readLimits } from './limitSettings.ts';
import { listOwnPayouts, listOwnRecordings, readOwnAccount, readOwnRecording } from './queries.ts';
import { receiveContribution, requireMayRecord } from './receive.ts';
import { createThrottle } from './throttle.ts';
import { declaredBytes, readContributionForm } from './uploadForm.ts';
import { listWanted } from './wanted.ts';
import { withdrawOwn } from './withdraw.ts';

/** One household has a whole IPv6 /64, so that counts as one address. */
const addressOf = (request: FastifyRequest) => normalizeIP(request.ip);

export function contributionRoutes(staffRoute: Route, ctx: Context) {
  staffRoute(api.getContributorLimits, () => readLimits(ctx.db));
  staffRoute(api.updateContributorLimits, ({ user, body }) => changeLimits(ctx, user, body));

  const throttle = createThrottle(ctx);
  async function guard(request: FastifyRequest) {
    await throttle.countCall(addressOf(request));
    if (!(await readPolicy(ctx.db)).contributor_page)
      throw Refusal.forbidden('This collection is not open to contributors just now.').withCode('page_off');
  }
  const route: Route = (endpoint, handle) => staffRoute(endpoint, handle, { guard });

  route(api.readInvitation, async ({ body }) => {
    await requireOpenInvitation(ctx, ctx.db, body.invitation);
    return { product_name: ctx.config.productName, terms: await currentTerms(ctx.db) };
  });
  route(api.join, async ({ body, origin, request }) => {
    await countJoin(ctx, addressOf(request));
    return personalLink(origin, await joinByInvitation(ctx, body));
  });

  route(api.getOwnAccount, ({ contributor }) => readOwnAccount(ctx, contributor.id));
  route(api.acceptTerms, async ({ contributor, body }) => {
    await acceptTerms(ctx, contributor, body.terms_version);
    return readOwnAccount(ctx, contributor.id);
  });
  route(api.requestPayoutAddress, async ({ contributor, body }) => {
    await requestPayoutAddress(ctx, contributor, body.payout_address);
    return readOwnAccount(ctx, contributor.id);
  });
  route(api.requestErasure, async ({ contributor, body }) => {
    await requestErasure(ctx, contributor, body.requested);
    return readOwnAccount(ctx, contributor.id);
  });
  route(api.listOwnPayouts, ({ contributor, query }) => listOwnPayouts(ctx, contributor.id, query));
  route(api.listWantedCategories, async () => asPage(await listWanted(ctx)));
  route(api.listOwnRecordings, ({ contributor, query }) => listOwnRecordings(ctx, contributor.id, query));
  route(api.withdrawOwnRecording, async ({ contributor, params: { id } }) => {
    if ((await readOwnRecording(ctx, contributor.id, id)).status !== 'withdrawn')
      await throttle.inTurn(() => withdrawOwn(ctx, contributor, id));
    return readOwnRecording(ctx, contributor.id, id);
  });

  async function upload({ contributor, request }: Call<typeof api.sendOwnRecording>) {
    const bytes = declaredBytes(request);
    await requireMayRecord(ctx.db, contributor);
    const uploadId = await beginUpload(ctx, contributor, addressOf(request), bytes);
    // Only from here on is the body read.
    const { raw } = request;
    const { socket } = raw;
    const readBefore = socket.bytesRead;
    const deadline = setTimeout(() => socket.destroy(), LONGEST_UPLOAD_MS);
    try {
      return await withTempDir(ctx.tempRoot, async (temp) => {
        const form = await readContributionForm(request, temp);
        return throttle.inTurn(() =>
          receiveContribution(ctx, contributor, temp, form, (tx, id) => linkUpload(tx, uploadId, id)),
        );
      });
    } finally {
      clearTimeout(deadline);
      await endUpload(ctx, uploadId, raw.complete ? bytes : Math.min(bytes, socket.bytesRead - readBefore));
    }
  }

  route(api.sendOwnRecording, async (call) => {
    const { contributor, request, reply } = call;
    const receipt = await throttle.admit({ person: contributor.id, address: addressOf(request) }, () =>
      upload(call),
    );
    if (receipt.outcome !== 'added') reply.code(200);
    return readOwnRecording(ctx, contributor.id, orNotFound(receipt.id, 'Recording'));
  });
}
