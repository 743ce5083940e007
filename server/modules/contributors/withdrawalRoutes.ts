import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { withdraw } from './withdraw.ts';

export function withdrawalRoutes(route: Route, ctx: Context) {
  route(api.withdrawSubmission, async ({ user, params }) => {
    await withdraw(ctx, user, params.id);
    return { message: 'The recording has been withdrawn.' };
  });
}
