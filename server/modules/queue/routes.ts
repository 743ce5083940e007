import * as api from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import type { UserRow } from '../../db/schema/index.ts';
import type { Route } from '../../http/route.ts';
import { selectionOf } from '../submissions/index.ts';
import { activate, changeUser, deactivate, presentUser, promote, setAvailability } from '../users/index.ts';
import { assign, autoAssign, unassign } from './assign.ts';
import { assignMatching } from './assignMatching.ts';
import { changeAccount } from './changeAccount.ts';
import { nextClips } from './nextClips.ts';

export function queueRoutes(route: Route, ctx: Context) {
  route(api.assignSubmissions, ({ user, body: { submission_ids, reviewer_id, only_pending } }) =>
    reviewer_id
      ? assign(ctx, user, submission_ids, reviewer_id, { onlyPending: only_pending })
      : unassign(ctx, user, submission_ids),
  );
  route(api.assignMatching, async ({ user, query, body, locale }) => {
    const selection = await selectionOf(ctx, user, query, locale.zone);
    return assignMatching(ctx, selection, body?.reviewer_id);
  });
  route(api.autoAssignSubmissions, ({ user, body }) => autoAssign(ctx, user, body.submission_ids));

  route(api.nextClips, ({ user, body, origin }) =>
    nextClips(ctx, user, body ?? { exclude: [], limit: 5 }, origin),
  );

  const change = (admin: Actor, id: string, work: (tx: Db) => Promise<UserRow>) =>
    changeAccount(ctx, admin, id, work).then(presentUser);
  route(api.updateUser, ({ user, params: { id }, body }) =>
    change(user, id, (tx) => changeUser(ctx, tx, user, id, body)),
  );
  route(api.deactivateUser, ({ user, params: { id } }) =>
    change(user, id, (tx) => deactivate(ctx, tx, user, id)),
  );
  route(api.restoreUser, ({ user, params: { id } }) => change(user, id, (tx) => activate(ctx, tx, user, id)));
  route(api.promoteUser, ({ user, params: { id } }) => change(user, id, (tx) => promote(ctx, tx, user, id)));
  route(api.setAvailability, ({ user, params: { id }, body }) =>
    change(user, id, (tx) => setAvailability(ctx, tx, user, id, body.is_available)),
  );
}
