import { z } from 'zod';
import { targetMetrics, targetTypes } from '../constants.ts';
import { dateFilters, IdParams, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const TargetFields = z.object({
  target_type: z.enum(targetTypes),
  subject: text(100).min(1).describe('A user id, a role or a category id'),
  metric: z.enum(targetMetrics),
  target_value: z.number().min(0).max(1_000_000),
});
export type TargetFields = z.infer<typeof TargetFields>;

export const Target = TargetFields.extend({
  id: z.string(),
  /** The user's or category's name; for a role, the role. */
  name: z.string(),
  /**
   * The value measured over the chosen dates, if any. Items per day leave out the days before a person's or a
   * category's first decision. For a role, they are per member.
   */
  actual_value: z.number().nullable(),
  /** A target is met at or above its value. A review time is met at or below it. */
  met: z.boolean().nullable(),
});
export type Target = z.infer<typeof Target>;

const json = <T extends z.ZodType>(shape: T) =>
  z
    .string()
    .transform((value, context): unknown => {
      try {
        return JSON.parse(value);
      } catch {
        context.addIssue({ code: 'custom', message: 'Not valid JSON' });
        return z.NEVER;
      }
    })
    .pipe(shape)
    .optional();

const path = '/admin/performance_targets';
const one = { path: `${path}/:id`, access: 'manage', params: IdParams, response: Target } as const;

export const listTargets = endpoint({
  method: 'GET',
  path,
  summary: "List performance targets in ra-data-simple-rest's dialect, with X-Total-Count",
  access: 'manage',
  query: z.object({
    range: json(z.tuple([z.int().min(0), z.int().min(0)])),
    sort: json(z.tuple([Target.keyof(), z.enum(['ASC', 'DESC'])])),
    filter: json(z.object({ ...dateFilters, target_type: z.enum(targetTypes).optional() })),
  }),
  response: z.array(Target),
});

export const createTarget = endpoint({
  method: 'POST',
  path,
  summary: 'Add a performance target',
  access: 'manage',
  body: TargetFields,
  response: Target,
  creates: true,
});

export const getTarget = endpoint({ ...one, method: 'GET', summary: 'Read a performance target' });
export const updateTarget = endpoint({
  ...one,
  method: 'PUT',
  summary: 'Change a performance target',
  body: TargetFields.partial(),
});
export const deleteTarget = endpoint({ ...one, method: 'DELETE', summary: 'Delete a performance target' });
