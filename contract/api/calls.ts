import type { z } from 'zod';
import type { Endpoint } from './endpoint.ts';
import type * as api from './index.ts';

type Declared = Extract<(typeof api)[keyof typeof api], Endpoint>;

/**
 * Every endpoint by 'METHOD /path'. The console calls through these types, so the compiler holds it to the
 * declarations while zod stays out of its bundle.
 */
export type Calls = { [E in Declared as `${E['method']} ${E['path']}`]: E };
export type Call = keyof Calls;

export type RequestOf<C extends Call> = (Calls[C] extends { params: infer S }
  ? { params: z.input<S> }
  : unknown) &
  (Calls[C] extends { query: infer S } ? { query?: Partial<z.output<S>> } : unknown) &
  (Calls[C] extends { body: infer S } ? { body: z.input<S> } : unknown);

export type ResponseOf<C extends Call> = Calls[C] extends { response: infer S } ? z.output<S> : never;

export type RowOf<C extends Call> = ResponseOf<C> extends { data: (infer Row)[] } ? Row : never;
