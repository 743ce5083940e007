import { createContext, useContext } from 'react';
import { useStore } from '../../components/player/headStart.ts';
import type { Outbox } from './Outbox.ts';

export const OutboxContext = createContext<Outbox | null>(null);

export function useOutbox() {
  const outbox = useContext(OutboxContext);
  if (!outbox) throw new Error('useOutbox must be called inside the shell.');
  return outbox;
}

export function useOutboxState() {
  const { subscribe, getState } = useOutbox();
  return useStore(subscribe, getState);
}
