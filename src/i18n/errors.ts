import { useCallback } from 'react';
import { HttpError } from 'react-admin';
import { type MessageKey, useT } from './translate.ts';

/** A failure that the console words itself, thrown where no translation is at hand. */
export class MessageError extends Error {
  readonly key: MessageKey;

  constructor(key: MessageKey) {
    super(key);
    this.key = key;
  }
}

/** The server's or the client's own words where there are any, otherwise `fallback`. */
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
