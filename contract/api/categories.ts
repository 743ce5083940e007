import { z } from 'zod';
import { Id, IdParams, Instant, listOf, Switch, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const Category = z.object({
  id: z.string(),
  name: z.string(),
  slug: z.string(),
  parent_id: z.string().nullable(),
  target: z.number().nullable(),
  guidance: z.string().nullable(),
  /** Paid for each approved recording, in major units. */
  rate: z.number(),
  archived_at: Instant.nullable(),
  /** The category that took over its recordings. A merged category is archived too. */
  merged_into: z.string().nullable(),
  /** The submissions in this category itself, without subcategories. It is sent to admins only. */
  submission_count: z.number().optional(),
});
export type Category = z.infer<typeof Category>;

export type NestedCategory = Category & { subcategories: NestedCategory[] };
export const NestedCategory: z.ZodType<NestedCategory> = Category.extend({
  subcategories: z.lazy(() => z.array(NestedCategory)),
}).meta({ id: 'NestedCategory' });

export const CategoryChange = z
  .object({
    name: text(100).min(1),
    parent_id: Id.nullable(),
    target: z.int().min(0).max(1_000_000_000).nullable(),
    guidance: text(4000).nullable(),
    rate: z.number().min(0).max(1_000_000).nullable(),
    archived: z.boolean(),
  })
  .partial();
export type CategoryChange = z.infer<typeof CategoryChange>;

const ArchiveFilter = z.object({ archived: Switch.optional().describe('Both kinds when left out') });

export const listCategories = endpoint({
  method: 'GET',
  path: '/category',
  summary: 'List every category by name',
  access: 'review',
  query: ArchiveFilter,
  response: listOf(Category),
});

export const listNestedCategories = endpoint({
  method: 'GET',
  path: '/category/nested',
  summary: 'List the top categories with their subcategories',
  access: 'review',
  response: listOf(NestedCategory),
});

export const getCategory = endpoint({
  method: 'GET',
  path: '/category/:id',
  summary: 'Read a category',
  access: 'review',
  params: IdParams,
  response: Category,
});

export const createCategory = endpoint({
  method: 'POST',
  path: '/category',
  summary: 'Add a category',
  access: 'manage',
  body: CategoryChange.required({ name: true }),
  response: Category,
  creates: true,
});

export const updateCategory = endpoint({
  method: 'PUT',
  path: '/category/:id',
  summary: 'Change the given fields of a category',
  access: 'manage',
  params: IdParams,
  body: CategoryChange,
  response: Category,
});

export const deleteCategory = endpoint({
  method: 'DELETE',
  path: '/category/:id',
  summary: 'Delete a category; one in use is archived instead, and comes back with archived_at',
  access: 'manage',
  params: IdParams,
  response: Category,
});
