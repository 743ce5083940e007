import { z } from 'zod';
import { limits } from '../constants.ts';
import { DateBound, Switch, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { freeObject, Metadata, TextOrObject } from './freeFields.ts';
import { SubmissionDetail } from './submissions.ts';

const confidence = 'Expected a number from 0 to 1';

export const UploadFields = z.object({
  category: z.string('Required: an id, a name or a slug').pipe(text(100).min(1)),
  contributor: text(254).optional().describe('An email or a handle'),
  external_id: text(200).optional(),
  submitted_at: DateBound.optional(),
  company: text(100).optional().describe('An id or a name; a new name is added'),
  ai_confidence: z.coerce.number(confidence).min(0, confidence).max(1, confidence).optional(),
  device_info: TextOrObject.transform((value, context) =>
    typeof value === 'string' && !value.trimStart().startsWith('{') ? value : freeObject(value, context),
  )
    .refine((value) => typeof value !== 'string' || value.length <= 1000, 'Longer than 1000 characters')
    .optional()
    .describe('Text, or a JSON object'),
  submission_metadata: Metadata.optional().describe('A JSON object'),
  source_path: text(1000)
    .optional()
    .describe('Without external_id, the same path with the same audio is the same submission'),
  create_category: Switch.or(z.boolean())
    .optional()
    .describe('Add an unknown category; not for limited tokens'),
});
export type UploadFields = z.infer<typeof UploadFields>;

export const uploadSubmission = endpoint({
  method: 'POST',
  path: '/submission',
  summary: 'Submit a recording: 201 when new, 200 when it was already here',
  access: 'upload',
  form: UploadFields.extend({ audio: z.file(), images: z.array(z.file()).max(limits.images).optional() }),
  response: SubmissionDetail,
  creates: true,
});
