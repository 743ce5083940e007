import { useEffect, useEffectEvent, useRef } from 'react';
import { useNotify } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { limits } from '#contract/constants';
import { useApiQuery, useBackend } from '../dataProvider/index.ts';
import { useT } from '../i18n/index.ts';

const query = { status: 'under_review', assigned_to_me: true, limit: limits.pageRows } as const;

/** Raises a browser notification when recordings are assigned to the user, also from a tab in the background. */
export function AssignmentNotifier() {
  const t = useT();
  const notify = useNotify();
  const navigate = useNavigate();
  const { productName } = useBackend();
  const { data } = useApiQuery(
    'GET /submission/all',
    { query },
    { refetchInterval: 30_000, refetchIntervalInBackground: true, gcTime: 0 },
  );

  const announce = useEffectEvent((count: number, tag: string) => {
    const body = t('settings.notifications.assigned', { smart_count: count });
    try {
      if (Notification.permission !== 'granted') return notify(body);
      // Several open tabs give the same tag, and so raise one notification.
      const notification = new Notification(productName, { body, tag, icon: '/logo.svg' });
      notification.onclick = () => {
        window.focus();
        notification.close();
        void navigate('/qa/dashboard');
      };
    } catch {
      // Browsers on phones let only a service worker raise one.
      notify(body);
    }
  });

  const seen = useRef(data);
  useEffect(() => {
    const before = seen.current;
    seen.current = data;
    if (!before || !data) return;
    const known = new Set(before.data.map(({ id }) => id));
    const fresh = data.data.filter(({ id }) => !known.has(id));
    // Beyond one page, a row can be new to the page without being new to the reviewer.
    const paged = Math.max(before.total_count, data.total_count) > limits.pageRows;
    const count = paged ? data.total_count - before.total_count : fresh.length;
    if (count > 0) announce(count, `assigned ${fresh[0]?.id ?? data.total_count}`);
  }, [data]);

  return null;
}
