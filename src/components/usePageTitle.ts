import { useEffect } from 'react';
import { useDefaultTitle } from 'react-admin';

export function usePageTitle(title: string) {
  const product = useDefaultTitle();
  useEffect(() => {
    document.title = typeof product === 'string' ? `${title} · ${product}` : title;
  }, [title, product]);
}
