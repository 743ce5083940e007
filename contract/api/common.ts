import { z } from 'zod';
import { limits } from '../constants.ts';
import { datePresets } from '../dates.ts';

// A message here is either a whole sentence, or a phrase that `problemSentence` makes into one (see problems.ts).

export const Id = z.guid('Expected an id (a UUID)').toLowerCase();
export const IdParams = z.object({ id: Id });
export const Ids = z.array(Id).min(1).max(limits.batchIds);
export const IdList = z
  .string()
  .transform((list) => list.split(',').map((id) => id.trim()))
  .pipe(Ids)
  .describe('Only these ids, separated by commas');
export const Instant = z.string().meta({ format: 'date-time' });

/** PostgreSQL cannot store a NUL, and would change half of a surrogate pair. */
export const AnyText = z
  .string()
  .trim()
  .refine((value) => !/[\0\p{Cs}]/u.test(value), 'Written with a character that is not text');

export const text = (max: number) => AnyText.max(max);

export const Email = text(254).toLowerCase().pipe(z.email('Please enter a valid email address.'));

export const PayoutAddress = text(127).refine(
  (address) => !address || Email.safeParse(address).success || /^[2-9A-HJ-NP-Z]{13}$/.test(address),
  "The payout address must be an email or PayPal's 13-character payer id.",
);

/** What one approved recording earns, in major units. */
export const Rate = z.number().min(0).max(1_000_000);

export const DateBound = z
  .union(
    [z.iso.date(), z.iso.datetime({ offset: true })],
    'Expected YYYY-MM-DD, or an ISO time with its offset',
  )
  .refine((value) => value >= '1900' && value < '3000', 'Expected a date in a year from 1900 to 2999');

export const Switch = z.stringbool();

export const limit = (fallback: number) =>
  z.coerce
    .number()
    .int()
    .min(1)
    .default(fallback)
    .transform((rows) => Math.min(rows, limits.pageRows));

export const paging = (fallback = 20) => ({
  skip: z.coerce.number().int().min(0).default(0),
  limit: limit(fallback),
});

export const sortOrder = { sort_order: z.enum(['asc', 'desc']).default('desc') };

export const dateFilters = {
  date_filter: z.enum(datePresets).optional(),
  start_date: DateBound.optional(),
  end_date: DateBound.optional(),
};

export const dateWindow = { date_from: DateBound.optional(), date_to: DateBound.optional() };

export const listOf = <T extends z.ZodType>(row: T) =>
  z.object({ data: z.array(row), total_count: z.number() });

export const Named = z.object({ id: z.string(), name: z.string() });
export const Staff = z.object({ id: z.string(), email: z.string() });
export const Failures = z.array(z.object({ reason: z.string(), count: z.number() }));
export const Done = z.object({ message: z.string() });

export const Signed = z.object({
  expires: z.coerce.number().int().default(0),
  signature: z.string().default(''),
});
