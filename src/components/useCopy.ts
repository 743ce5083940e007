import { toast } from 'react-hot-toast';
import { useT } from '../i18n/index.ts';

export function useCopy() {
  const t = useT();
  return async (text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(t('lists.copied'));
    } catch {
      toast.error(t('lists.copyFailed'));
    }
  };
}
