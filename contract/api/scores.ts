import { z } from 'zod';
import { limits } from '../constants.ts';
import { text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { ModelName } from './predictions.ts';

export const ScoresReceipt = z.object({
  model: z.string(),
  /** The recordings whose score was stored, and the rows that could not be used. */
  saved: z.number(),
  failed: z.number(),
  /** The first 1,000 of those rows. In a JSON body, `line` counts the rows from 1. */
  errors: z.array(z.object({ line: z.number(), error: z.string() })),
  /** What was skipped or assumed. */
  notes: z.array(z.string()),
});
export type ScoresReceipt = z.infer<typeof ScoresReceipt>;

export const sendScores = endpoint({
  method: 'POST',
  path: '/admin/scores',
  summary: "Store the scores of a team's own model; a bad row costs only itself",
  access: 'send_scores',
  body: z.object({
    model: ModelName,
    rows: z
      .array(z.record(z.string(), z.unknown()))
      .min(1)
      .max(limits.scoreRows)
      .describe('Each has id or external_id, confidence, and optionally the category that fits best'),
  }),
  response: ScoresReceipt,
});

export const ScoresFields = z.object({
  model: ModelName,
  sheet: text(100).optional().describe('The sheet to read, if several in a workbook hold scores'),
  encoding: text(40).optional().describe('By default UTF-8, or else Windows-1252'),
});

export const uploadScores = endpoint({
  method: 'POST',
  path: '/admin/scores/file',
  summary: "Store the scores of a team's own model from a CSV, TSV, JSON or xlsx file",
  access: 'send_scores',
  form: ScoresFields.extend({ file: z.file() }),
  response: ScoresReceipt,
});

export const deleteScores = endpoint({
  method: 'DELETE',
  path: '/admin/scores',
  summary: "Remove every score of one of a team's own models",
  access: 'manage',
  query: z.object({ model: ModelName }),
  response: z.object({ model: z.string(), removed: z.number() }),
});
