import { z } from 'zod';
import { limits } from '../constants.ts';
import { parseKeepingDigits } from '../json.ts';
import { DateBound, Switch, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { SubmissionDetail } from './submissions.ts';

const deeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((child) => deeperThan(child, levels - 1)));

const utf8Length = (value: string) => encodeURIComponent(value).replace(/%../g, '.').length;

/** Parses the sender's own metadata, which a form sends as JSON text. */
function freeObject(value: unknown, context: z.RefinementCtx) {
  const refuse = (message: string) => {
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  };
  let parsed = value;
  if (typeof value === 'string') {
    try {
      parsed = parseKeepingDigits(value);
    } catch (error) {
      return refuse(`Not valid JSON (${(error as Error).message})`);
    }
  }
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed))
    return refuse('Expected a JSON object');
  if (deeperThan(parsed, limits.metadataDepth))
    return refuse(`Nested deeper than ${limits.metadataDepth} levels`);
  if (utf8Length(JSON.stringify(parsed)) > limits.metadataBytes)
    return refuse(`Larger than ${limits.metadataBytes / 1024} kB`);
  return parsed as Record<string, unknown>;
}

const TextOrObject = z.union([z.string(), z.unknown()]);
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
  submission_metadata: TextOrObject.transform(freeObject).optional().describe('A JSON object'),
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
