import type { z } from 'zod';
import { problemPhrase } from '#contract/api/problems';
import { Refusal } from '../../errors.ts';

const SPLIT_ADVICE = 'expected three percentages that add up to 100, such as 80/10/10';

/** Checks a command's options against the API's schema, and names the first bad one as it was typed. */
export function parseOptions<Parsed>(
  schema: z.ZodType<Parsed>,
  options: object,
  nameOf = (field: string) => `--${field.replaceAll('_', '-')}`,
) {
  const parsed = schema.safeParse(options, { error: problemPhrase });
  if (parsed.success) return parsed.data;
  const [{ path: [field] = [], message = '' } = {}] = parsed.error.issues;
  throw Refusal.invalid(`${nameOf(String(field))}: ${field === 'split' ? SPLIT_ADVICE : message}`);
}
