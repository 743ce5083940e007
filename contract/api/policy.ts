import { z } from 'zod';
import { endpoint } from './endpoint.ts';

/** The settings that admins change while Earshot runs. */
export const Policy = z.object({
  payout_minimum: z.number().min(0).max(1_000_000).describe('A balance must be above this, in major units'),
  self_feed: z.boolean().describe('Reviewers who run low draw from the pool, and idle work returns to it'),
  idle_minutes: z.int().min(1).max(43_200),
  min_listen_seconds: z
    .number()
    .min(0)
    .max(600)
    .describe('Before an approval; a shorter clip is heard whole'),
  hide_ai_score: z.boolean().describe('From reviewers, until they have decided'),
  gold_percent: z.number().min(0).max(50),
  second_review_percent: z.number().min(0).max(100),
  contributor_page: z.boolean().describe('Serve the page /contribute, and the calls under /contributor'),
});
export type Policy = z.infer<typeof Policy>;

export const getPolicy = endpoint({
  method: 'GET',
  path: '/admin/policy',
  summary: 'Read the review and payout settings',
  access: 'manage',
  response: Policy,
});

export const updatePolicy = endpoint({
  method: 'PUT',
  path: '/admin/policy',
  summary: 'Change the given settings',
  access: 'manage',
  body: Policy.partial(),
  response: Policy,
});
