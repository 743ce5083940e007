import { Alert, Tab, Tabs } from '@mui/material';
import { Suspense, useEffect, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { useCan } from '../../authProvider/index.ts';
import { LoadingState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { Profile } from './Profile.tsx';
import { settingsSections } from './sections.ts';

export function SettingsPage() {
  const t = useT();
  const backend = useBackend();
  const hash = useLastingHash();
  const staff = useCan('review');
  const sections = useCan('manage') ? settingsSections(backend) : [];
  const section = sections.find((candidate) => candidate.hash === hash);
  const View = section?.view ?? Profile;

  if (!staff) return <Alert severity="error">{t('settings.unauthorized')}</Alert>;
  return (
    <>
      {/* A wide screen has these in the sidebar. */}
      {sections.length > 0 && (
        <Tabs
          value={section?.hash ?? ''}
          variant="scrollable"
          scrollButtons={false}
          aria-label={t('settings.title')}
          sx={{ display: { md: 'none' }, mt: -1, mb: 3 }}
        >
          {[{ hash: '', label: 'settings.profile.title' } as const, ...sections].map(({ hash, label }) => (
            <Tab key={hash} value={hash} label={t(label)} component={Link} to={{ hash }} />
          ))}
        </Tabs>
      )}
      <Suspense fallback={<LoadingState />}>
        <View />
      </Suspense>
    </>
  );
}

/** react-admin drops the hash when it writes a list's filters to the address. This puts it back. */
function useLastingHash() {
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  const [last, setLast] = useState(hash);
  const current = hash || (search && last);
  if (current !== last) setLast(current);
  useEffect(() => {
    if (current !== hash) void navigate({ search, hash: current }, { replace: true });
  }, [current, hash, search, navigate]);
  return current;
}
