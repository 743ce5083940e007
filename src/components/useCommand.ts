import { useMutation } from '@tanstack/react-query';
import { useRefresh } from 'react-admin';
import { toast } from 'react-hot-toast';
import { type MessageKey, useErrorText } from '../i18n/index.ts';

interface Options<Result, Input> {
  failure: MessageKey;
  /** The toast to show. */
  success?: (result: Result, input: Input) => string;
  onDone?: (result: Result) => void;
}

/** Sends a write and waits for it. The screen is refreshed even on a refusal, which often means it was stale. */
export function useCommand<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
  { failure, success, onDone }: Options<Result, Input>,
) {
  const refresh = useRefresh();
  const errorText = useErrorText();
  return useMutation({
    mutationFn: run,
    onSuccess(result, input) {
      if (success) toast.success(success(result, input));
      onDone?.(result);
    },
    onError: (error) => toast.error(errorText(error, failure)),
    onSettled: refresh,
  });
}
