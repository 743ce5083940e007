import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Delivery, DeliveryChoices } from '#contract/api/deliveries';
import { useConsoleData } from '../../dataProvider/index.ts';
import { sendNext, useUpload } from './uploads.ts';

const POLL_MS = 700;
/** Where this tab is not sending the part that the preview needs, another may be. */
const IDLE_POLL_MS = 4000;

/** Keeps the admin's choices for a draft, and has the server read the batch with them. */
export function usePreview({ id, parts }: Delivery) {
  const { call } = useConsoleData();
  const [{ chosenHere, revision }, setState] = useState<{ chosenHere: DeliveryChoices; revision: number }>({
    chosenHere: {},
    revision: 0,
  });
  const isSending = useUpload(id)?.state === 'sending';
  const query = useQuery({
    queryKey: ['deliveryPreview', id, revision],
    async queryFn() {
      // A preview saves its choices, so it starts from the latest. Those of a cached record may be old.
      const saved = await call('GET /admin/deliveries/:id', { params: { id } });
      const choices = { ...saved.choices, ...chosenHere };
      const preview = await call('POST /admin/deliveries/:id/preview', { params: { id }, body: choices });
      if (preview.needs_part !== null) sendNext(id, preview.needs_part);
      return { preview, choices };
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      typeof state.data?.preview.needs_part === 'number' &&
      (isSending || parts.received === parts.total ? POLL_MS : IDLE_POLL_MS),
    // Reading a large batch takes a while, so a refresh of the screen does not repeat it.
    staleTime: 'static',
    gcTime: 0,
  });
  const choices = { ...query.data?.choices, ...chosenHere };
  const choose = (change: DeliveryChoices) =>
    setState((old) => ({ chosenHere: { ...old.chosenHere, ...change }, revision: old.revision + 1 }));
  return { query, choices, choose };
}

/** The admin's own choices, and how to change some. */
export type Choosing = Pick<ReturnType<typeof usePreview>, 'choices' | 'choose'>;
