import { z } from 'zod';
import { contributionLimits } from '../contributing.ts';
import { Instant, listOf, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const Terms = z.object({
  version: z.number(),
  /** In Markdown. */
  text: z.string(),
  license: z.string(),
  created_at: Instant,
});
export type Terms = z.infer<typeof Terms>;

export const Consent = z.object({ terms_version: z.number(), consented_at: Instant });

export const TermsVersion = Terms.extend({ accepted_by: z.number() });
export type TermsVersion = z.infer<typeof TermsVersion>;

export const listTerms = endpoint({
  method: 'GET',
  path: '/admin/terms',
  summary: "List every version of the contributors' terms, the one in force first",
  access: 'manage',
  response: listOf(TermsVersion),
});

export const NewTerms = z.object({
  text: text(contributionLimits.termsLength).min(1),
  license: text(100).min(1).describe('Such as CC0-1.0. It goes into releases'),
  replaces: z
    .int()
    .min(0)
    .optional()
    .describe('The version that you edited, or 0 for none. It is a 409 if another is in force by now'),
});
export type NewTerms = z.infer<typeof NewTerms>;

export const publishTerms = endpoint({
  method: 'POST',
  path: '/admin/terms',
  summary: 'Put new terms in force, which everyone must accept before they record again',
  access: 'manage',
  body: NewTerms,
  response: Terms,
  creates: true,
});
