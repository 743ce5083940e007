import { z } from 'zod';
import { DateBound, IdParams, Signed, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { SubmissionFilter } from './filter.ts';

const Share = z.int().min(0).max(100);

export const DatasetChoice = z.object({
  category: text(100).min(1).optional().describe('An id, a name or a slug; its subcategories come too'),
  from: DateBound.optional().describe('Submitted on or after'),
  to: DateBound.optional().describe('Submitted on or before'),
  split: z
    .tuple([Share, Share, Share])
    .refine(
      ([train, validation, test]) => train + validation + test === 100,
      'The three shares must add up to 100.',
    )
    .optional()
    .describe('Percentages for train, validation and test'),
  seed: text(100).default('').describe('Another seed gives another split'),
  wav: z.boolean().default(false).describe('16-bit WAV for all'),
  free_metadata: z.boolean().default(false).describe("Add contributors' own metadata, which can be personal"),
  source_names: z
    .boolean()
    .default(false)
    .describe('Add `external_id` and `original_name`, which can be personal'),
});
export type DatasetChoice = z.infer<typeof DatasetChoice>;

export const DatasetExport = z.object({
  id: z.string(),
  state: z.enum(['waiting', 'running', 'done', 'failed']),
  done: z.number(),
  total: z.number(),
  error: z.string().nullable(),
});
export type DatasetExport = z.infer<typeof DatasetExport>;

export const createDatasetExport = endpoint({
  method: 'POST',
  path: '/admin/dataset_exports',
  summary:
    'Prepare an export of every approved recording that matches both the query and the body; fetching `url` runs it',
  access: 'manage',
  query: SubmissionFilter,
  body: DatasetChoice,
  response: DatasetExport.extend({ url: z.string() }),
  creates: true,
});

export const getDatasetExport = endpoint({
  method: 'GET',
  path: '/admin/dataset_exports/:id',
  summary: "Read an export's progress, or why it failed",
  access: 'manage',
  params: IdParams,
  response: DatasetExport,
});

export const downloadDataset = endpoint({
  method: 'GET',
  path: '/dataset_exports/:id/download',
  summary: 'Stream the ZIP behind a signed URL; a failure cuts the connection',
  access: 'public',
  params: IdParams,
  query: Signed,
  file: 'application/zip',
});
