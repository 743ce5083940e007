import { z } from 'zod';
import { eventTypes } from '../events.ts';
import { dateFilters, Id, Instant, listOf, Named, paging, sortOrder } from './common.ts';
import { endpoint } from './endpoint.ts';
import { EventFacts } from './eventFacts.ts';

export const Event = z.object({
  id: z.number(),
  at: Instant,
  type: z.enum(eventTypes),
  /** Null for the command line and for background work. */
  actor: Named.nullable(),
  /** The other person whom the event concerns, such as the assignee. */
  user: Named.nullable(),
  submission_id: z.string().nullable(),
  /** This holds only ids, numbers, fixed words and the names of catalogue entries, and never personal text. */
  data: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])).nullable(),
  /** The reason given for a reopening. */
  note: z.string().nullable(),
  facts: EventFacts,
});
export type Event = z.infer<typeof Event>;

export const listEvents = endpoint({
  method: 'GET',
  path: '/admin/events',
  summary: 'List the audit log',
  access: 'manage',
  query: z.object({
    ...paging(50),
    ...sortOrder,
    ...dateFilters,
    type: z.enum(eventTypes).optional(),
    actor_id: Id.optional(),
    user_id: Id.optional(),
    submission_id: Id.optional(),
    contributor_id: Id.optional().describe('Events about this person, their recordings and their payouts'),
    payout_id: Id.optional(),
  }),
  response: listOf(Event),
});
