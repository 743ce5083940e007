import { z } from 'zod';
import { limits } from '../constants.ts';
import { Id, IdParams, Instant, listOf, Rate, Switch, text } from './common.ts';
import { endpoint } from './endpoint.ts';

const Seconds = z.number().min(0).max(limits.audioSeconds).nullable();
const Loudness = z.number().min(-70).max(0).nullable().describe('In LUFS');

/** What a category asks of its own recordings. Null asks for nothing, and a bound itself is allowed. */
export const Requirements = z.object({
  min_duration: Seconds,
  max_duration: Seconds,
  min_sample_rate: z.int().min(1).max(1_000_000).nullable().describe('In Hz'),
  min_loudness: Loudness,
  max_loudness: Loudness,
});
export type Requirements = z.infer<typeof Requirements>;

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
  /** The sound model's classes that it means: those that an admin chose, or else those that follow from its name. */
  sounds: z.array(z.string()),
  requirements: Requirements,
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
    rate: Rate.nullable(),
    archived: z.boolean(),
    sounds: z
      .array(text(100).min(1))
      .max(limits.sounds)
      .nullable()
      .describe('Names from GET /admin/model/classes. With null they follow from the name again'),
    requirements: Requirements.partial().strict().nullable().describe('Those left out stay; null clears all'),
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
