import { useNotify } from 'react-admin';

export function useCopy() {
  const notify = useNotify();
  return async (text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      notify('lists.copied', { type: 'success' });
    } catch {
      notify('lists.copyFailed', { type: 'error' });
    }
  };
}
