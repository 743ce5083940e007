import type { z } from 'zod';
import type { Permission } from '../roles.ts';

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  /**
   * `identity` needs a valid staff token, but not yet a staff account behind it. `contributor` needs a contributor's
   * own token, which opens nothing else.
   */
  access: Permission | 'identity' | 'contributor' | 'public';
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The fields of a multipart body. */
  form?: z.ZodType;
  /** A JSON answer. */
  response?: z.ZodType;
  /** The content type of an answer that is a file. */
  file?: string;
  /** Set this where success is answered with 201. */
  creates?: true;
}

export const endpoint = <const E extends Endpoint>(declaration: E) => declaration;
