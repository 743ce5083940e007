import { z } from 'zod';
import { limits } from '../constants.ts';
import { parseKeepingDigits } from '../json.ts';

// These are the rules for what a sender says about a recording, which hold for an upload and for an edit alike.

const deeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((child) => deeperThan(child, levels - 1)));

const utf8Length = (value: string) => encodeURIComponent(value).replace(/%../g, '.').length;

export const isTooLarge = (metadata: object) => utf8Length(JSON.stringify(metadata)) > limits.metadataBytes;

/** Parses the sender's own metadata, which a form sends as JSON text. */
export function freeObject(value: unknown, context: z.RefinementCtx) {
  const refuse = (message: string) => {
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  };
  let parsed = value;
  if (typeof value === 'string') {
    try {
      parsed = parseKeepingDigits(value);
    } catch {
      return refuse('Not valid JSON');
    }
  }
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed))
    return refuse('Expected a JSON object');
  if (deeperThan(parsed, limits.metadataDepth))
    return refuse(`Nested deeper than ${limits.metadataDepth} levels`);
  if (isTooLarge(parsed)) return refuse(`Larger than ${limits.metadataBytes / 1024} kB`);
  return parsed as Record<string, unknown>;
}

export const TextOrObject = z.union([z.string(), z.unknown()]);
export const Metadata = TextOrObject.transform(freeObject);
