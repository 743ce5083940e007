import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { categoryPresenter } from '../categories/index.ts';
import { readSubmission } from '../reviews/index.ts';
import { selectionOf } from '../submissions/index.ts';
import { actInBulk } from './bulk.ts';
import { changeCategoryAndFlags } from './changeCategory.ts';
import { changeRegions } from './changeRegions.ts';
import { editSubmission } from './editOne.ts';
import { mergeCategory } from './merge.ts';

export function correctionRoutes(route: Route, ctx: Context) {
  // A recording that is moved has to be scored in its new category.
  const wakeModel = () => ctx.wake('model');
  route(api.editSubmission, ({ user, params: { id }, body }) =>
    editSubmission(ctx, user, id, body)
      .finally(wakeModel)
      .then(() => readSubmission(ctx, user, id)),
  );
  route(api.changeRegions, ({ user, params: { id }, body }) =>
    changeRegions(ctx, user, id, body).then(() => readSubmission(ctx, user, id)),
  );
  route(api.actInBulk, async ({ user, query, body, locale }) =>
    actInBulk(ctx, await selectionOf(ctx, user, query, locale.zone), body).finally(wakeModel),
  );
  route(api.updateCategory, async ({ user, params, body }) => {
    const category = await changeCategoryAndFlags(ctx, user, params.id, body);
    return (await categoryPresenter(ctx, user))(category);
  });
  route(api.mergeCategory, ({ user, params, body }) =>
    mergeCategory(ctx, user, params.id, body.into).finally(wakeModel),
  );
}
