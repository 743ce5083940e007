import { useCallback } from 'react';
import { HttpError } from 'react-admin';
import { type MessageKey, useT } from './translate.ts';

/** An error that carries a message key, for code that cannot translate the message itself. */
export class MessageError extends Error {
  readonly key: MessageKey;

  constructor(key: MessageKey) {
    super(key);
    this.key = key;
  }
}

/** Gives an error's own message where it has one, and otherwise `fallback`. */
export function useErrorText() {
  const t = useT();
  return useCallback(
    (error: unknown, fallback: MessageKey, offline: MessageKey = 'common.networkIssue') => {
      if (error instanceof MessageError) return t(error.key);
      if (error instanceof HttpError && error.status === 0) return t(offline);
      return (error instanceof Error && error.message) || t(fallback);
    },
    [t],
  );
}
