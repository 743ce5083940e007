import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { OwnAccount } from '#contract/api/contributing';
import { forgetLink } from './address.ts';
import { type Api, createApi, queryClient } from './api.ts';
import type { Outbox } from './outbox/Outbox.ts';
import { rememberedStore } from './store.ts';

/** The token of whoever uses this browser. It is the only key to their account. */
export const savedToken = rememberedStore('earshot.contributor');

/** Whose unsent recordings to show when the server no longer says who the token belongs to. */
export const lastContributorId = rememberedStore('earshot.contributor.id');

/** Someone who joined by invitation has no copy of their link until they make one, so they are reminded until then. */
export const lacksCopyOfLink = rememberedStore('earshot.contributor.uncopied');

export function signIn(token: string, { isNew = false } = {}) {
  lacksCopyOfLink.set(isNew ? 'true' : null);
  if (token !== savedToken.get()) lastContributorId.set(null);
  savedToken.set(token);
  forgetLink();
}

export interface Session {
  token: string;
  api: Api;
  account: OwnAccount;
  outbox: Outbox;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession() {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession must be called inside SignedIn.');
  return session;
}

export const useAccount = (token: string | null) =>
  useQuery({
    queryKey: [token, 'me'],
    queryFn: token ? () => createApi(token).call('GET /contributor/me') : skipToken,
  });

export function useWanted() {
  const { token, api } = useSession();
  return useQuery({ queryKey: [token, 'wanted'], queryFn: () => api.call('GET /contributor/categories') });
}

/** Sends a change. It is pending until the screen has been read again, which a refusal also calls for. */
export const useChange = <Result, Input = void>(change: (input: Input) => Promise<Result>) =>
  useMutation({ mutationFn: change, onSettled: () => queryClient.invalidateQueries() });
