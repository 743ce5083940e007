import * as api from '#contract/api';
import { childrenIn } from '#contract/categories';
import type { Actor, Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import type { CategoryRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { categoryPresenter } from './present.ts';
import { allCategories, findCategory } from './queries.ts';
import { addCategory, removeCategory } from './service.ts';

function nested(all: api.Category[]) {
  const childrenOf = childrenIn(all);
  const under = (parent: string | null): api.NestedCategory[] =>
    childrenOf(parent).map((row) => ({ ...row, subcategories: under(row.id) }));
  return under(null);
}

export function categoryRoutes(route: Route, ctx: Context) {
  const present = async (viewer: Actor, row: CategoryRow) => (await categoryPresenter(ctx, viewer))(row);
  const list = async (viewer: Actor) =>
    (await allCategories(ctx.db)).map(await categoryPresenter(ctx, viewer));

  route(api.listCategories, async ({ user, query: { archived } }) =>
    asPage(
      (await list(user)).filter((row) => archived === undefined || archived === (row.archived_at !== null)),
    ),
  );
  route(api.listNestedCategories, async ({ user }) => asPage(nested(await list(user))));
  route(api.getCategory, async ({ user, params }) =>
    present(user, orNotFound(await findCategory(ctx.db, params.id), 'Category')),
  );
  route(api.createCategory, async ({ user, body }) => present(user, await addCategory(ctx, user, body)));
  route(api.deleteCategory, async ({ user, params }) =>
    present(user, await removeCategory(ctx, user, params.id)),
  );
}
