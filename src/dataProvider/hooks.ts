import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import { useDataProvider } from 'react-admin';
import type { Call, RequestOf, ResponseOf } from '#contract/api/calls';
import type { RequestArgs } from './api.ts';
import type { Backend } from './backend.ts';
import type { ConsoleDataProvider } from './dataProvider.ts';

export const BackendContext = createContext<Backend | null>(null);

/** `useBackend().has('upload')` is the one way to ask what the server offers. */
export function useBackend() {
  const backend = useContext(BackendContext);
  if (!backend) throw new Error('useBackend must be called inside the App.');
  return backend;
}

export const useConsoleData = () => useDataProvider<ConsoleDataProvider>();

/** Reads an endpoint that is not a resource's list or record. It is cached under `[call, request]`. */
export function useApiQuery<C extends Extract<Call, `GET ${string}`>>(
  call: C,
  request?: RequestOf<C>,
  options?: Omit<UseQueryOptions<ResponseOf<C>>, 'queryKey' | 'queryFn'>,
) {
  const dataProvider = useConsoleData();
  return useQuery<ResponseOf<C>>({
    queryKey: [call, request],
    queryFn: () => dataProvider.call(call, ...([request] as RequestArgs<C>)),
    ...options,
  });
}
