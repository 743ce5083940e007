import { z } from 'zod';
import { limits } from '../constants.ts';
import { regionKinds } from '../regions.ts';
import { Id } from './common.ts';

const Seconds = z.number().min(0, 'A region cannot start or end before the recording does.');

export const Stretch = z.object({ start_s: z.number(), end_s: z.number() });

export const LabelledRegion = Stretch.extend({
  kind: z.enum(regionKinds),
  category_id: z.string().nullable(),
  /** The name of that category. */
  label: z.string().nullable(),
});

const Region = z
  .object({
    kind: z.enum(regionKinds),
    category_id: Id.nullable()
      .default(null)
      .describe("Another category that is also heard. Null for the recording's own sound, and for a mute"),
    start_s: Seconds,
    end_s: Seconds,
  })
  .refine(({ start_s, end_s }) => start_s < end_s, {
    path: ['end_s'],
    error: 'A region must end after it starts.',
  })
  .refine(({ kind, category_id }) => kind === 'sound' || !category_id, {
    path: ['category_id'],
    error: 'A mute has no category.',
  });

export const Regions = z
  .array(Region)
  .max(limits.regions, `A recording can have at most ${limits.regions} regions.`);

/** It has a wider limit, because the mutes that are always kept can take a recording past `limits.regions`. */
export const ShownRegions = z.array(Region).max(limits.batchIds);
