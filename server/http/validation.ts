import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { problemPhrase, problemSentence } from '#contract/api/problems';

const parts: Record<string, string> = { querystring: 'query', params: 'path' };
const MOST_PROBLEMS = 20;

/** A request that its schema refuses. Each problem is a sentence, with the place of the field that is at fault. */
export class InvalidRequest extends Error {
  readonly problems: { loc: string[]; msg: string }[];

  constructor(part: string, issues: z.core.$ZodIssue[]) {
    super('The request is not valid.');
    this.problems = issues.slice(0, MOST_PROBLEMS).map((issue) => {
      const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
      return {
        loc: [parts[part] ?? part, ...issue.path.map(String), ...unknown],
        msg: problemSentence(issue.path, issue.message),
      };
    });
  }
}

export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart = 'body' }) =>
  (input) => {
    const { data, error } = schema.safeParse(input, { error: problemPhrase });
    return error ? { error: new InvalidRequest(httpPart, error.issues) } : { value: data };
  };
