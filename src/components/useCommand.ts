import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { HttpError, useNotify } from 'react-admin';
import { type MessageKey, useErrorText } from '../i18n/index.ts';

interface Options<Result, Input> {
  /** What to say about a failure that has no message of its own. */
  failure: MessageKey | ((input: Input) => MessageKey);
  /** What to say when the server was not reached. */
  offline?: MessageKey;
  /** What to say when it worked. */
  success?: (result: Result, input: Input) => string | false;
  onDone?: (result: Result, input: Input) => unknown;
  onFailed?: (error: Error, input: Input) => unknown;
  /** Set this to false for a command that changes nothing on screen, or that updates the screen itself. */
  refresh?: boolean;
}

export type Command<Input> = ReturnType<typeof useCommand<unknown, Input>>;

/**
 * Sends a write that is not one of react-admin's own, and reports how it went. It is pending until the screen has been
 * refreshed, and ignores another call meanwhile. A refusal refreshes the screen too, since it often means it was stale.
 */
export function useCommand<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
  { failure, offline, success, onDone, onFailed, refresh = true }: Options<Result, Input>,
) {
  const notify = useNotify();
  const errorText = useErrorText();
  const queryClient = useQueryClient();
  const running = useRef(false);

  const { mutateAsync, isPending, data, error, reset } = useMutation({
    mutationFn: ({ input }: { input: Input; inForm: boolean }) => run(input),
    // An answer can hold a secret, such as a new token.
    gcTime: 0,
    async onSuccess(result, { input }) {
      const message = success?.(result, input);
      if (message) notify(message, { type: 'success' });
      await onDone?.(result, input);
    },
    async onError(cause, { input, inForm }) {
      const fallback = typeof failure === 'function' ? failure(input) : failure;
      if (!(inForm && fieldErrorsOf(cause))) notify(errorText(cause, fallback, offline), { type: 'error' });
      await onFailed?.(cause, input);
    },
    // Without a network a refresh would only replace what is on screen with an error.
    onSettled: (_, cause) => refresh && !isOffline(cause) && queryClient.invalidateQueries(),
  });

  async function send(input: Input, inForm: boolean) {
    if (running.current) return undefined;
    running.current = true;
    try {
      await mutateAsync({ input, inForm });
      return undefined;
    } catch (cause) {
      return fieldErrorsOf(cause);
    } finally {
      running.current = false;
    }
  }

  return {
    mutate: (input: Input) => void send(input, false),
    /** Use this as a form's `onSubmit`. It gives the form the server's complaints, to show each at its field. */
    submit: (input: Input) => send(input, true),
    isPending,
    data,
    error,
    reset,
  };
}

const isOffline = (error: unknown) => error instanceof HttpError && error.status === 0;

const fieldErrorsOf = (error: unknown): Record<string, string> | undefined =>
  error instanceof HttpError ? error.body?.errors : undefined;
