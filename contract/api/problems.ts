import type { z } from 'zod';

// These put what is wrong with an input into plain words, so that zod's own never reach a user.

const typeNames: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a JSON object',
};
const units: Record<string, string> = { string: 'character', array: 'item' };
const fieldNames: Record<string, string> = {
  q: 'the search text',
  submission_ids: 'a list of submission ids',
};
const MOST_LISTED = 12;

function bound(relation: string, origin: string, limit: number | bigint) {
  const unit = units[origin];
  const length = unit ? ` ${unit}${limit === 1 ? '' : 's'} long` : '';
  return `Expected ${relation} ${limit.toLocaleString('en')}${length}`;
}

/** An error map for zod. It is asked only where a schema has no message of its own. */
export function problemPhrase(issue: z.core.$ZodRawIssue) {
  if (issue.input === undefined || issue.input === null) return 'Required';
  switch (issue.code) {
    case 'invalid_type':
      return `Expected ${typeNames[issue.expected] ?? 'another kind of value'}`;
    case 'too_small':
      if (units[issue.origin] && issue.minimum === 1) return 'Required';
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.origin, issue.minimum);
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.origin, issue.maximum);
    case 'invalid_value':
      if (issue.expected === 'stringbool') return 'Expected true or false';
      if (issue.values.length > MOST_LISTED) return 'Not one of the known values';
      return `Expected ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(issue.values.map(String))}`;
    case 'unrecognized_keys':
      return `This request does not take ${issue.keys.map((key) => `"${key}"`).join(' or ')}.`;
    default:
      return 'Not valid';
  }
}

const upperFirst = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** Makes 'Expected a number' into 'Rate must be a number.', and 'Required' into 'Name is required.' */
export function problemSentence(path: readonly PropertyKey[], message: string) {
  if (message.endsWith('.')) return message;
  const field = path.findLast((key) => typeof key === 'string');
  const name =
    fieldNames[field ?? ''] ?? field?.replaceAll('_', ' ').replace(/^ai\b/, 'AI') ?? "the request's body";
  const subject = upperFirst(typeof path.at(-1) === 'number' ? `an entry in ${name}` : name);
  const expected = /^Expected (.*)/.exec(message)?.[1];
  return expected ? `${subject} must be ${expected}.` : `${subject} is ${lowerFirst(message)}.`;
}
