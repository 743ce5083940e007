import { z } from 'zod';
import { limits } from '../constants.ts';
import { Id } from './common.ts';
import { endpoint } from './endpoint.ts';
import { SubmissionDetail } from './submissions.ts';

export const StreamClip = SubmissionDetail.extend({ assets: z.record(z.string(), z.string()) });
export type StreamClip = z.infer<typeof StreamClip>;

export const nextClips = endpoint({
  method: 'POST',
  path: '/review/next',
  summary: 'Give your oldest open clips with their URLs, drawing from the pool when the queue feeds itself',
  access: 'review',
  body: z
    .object({
      exclude: z
        .array(Id)
        .max(limits.batchIds)
        .default([])
        .describe('Already fetched, skipped, or decided but unsent'),
      limit: z.int().min(0).max(20).default(5),
    })
    .nullish(),
  response: z.object({
    data: z.array(StreamClip),
    /** How many open clips you have, not counting the excluded ones. */
    total_count: z.number(),
    /** The excluded clips that are no longer open and yours. */
    gone_ids: z.array(z.string()),
    /** The other excluded clips, each with the category that it is in now. */
    held: z.array(z.object({ id: z.string(), category_id: z.string() })),
  }),
});

export const getReviewRules = endpoint({
  method: 'GET',
  path: '/review/rules',
  summary: 'Read the settings that a review screen follows',
  access: 'review',
  response: z.object({ self_feed: z.boolean(), min_listen_seconds: z.number(), hide_ai_score: z.boolean() }),
});
