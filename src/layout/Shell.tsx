import { Box, Link } from '@mui/material';
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { useConsoleAuth, useCurrentUser, useSession } from '../authProvider/index.ts';
import { lazyNamed } from '../components/lazyNamed.ts';
import { useBackend } from '../dataProvider/index.ts';
import { useT } from '../i18n/index.ts';
import { useCategories } from '../resources/categories/index.ts';
import { OutboxProvider } from '../resources/outbox/index.ts';
import { Crash, PageCrash } from './Crash.tsx';
import { Sidebar } from './Sidebar.tsx';
import { Splash } from '../components/Splash.tsx';
import { TopBar } from './TopBar.tsx';
import { Unreachable } from './Unreachable.tsx';
import { useAccountUpdates } from './useAccountUpdates.ts';

const AssignmentNotifier = lazyNamed(() => import('./AssignmentNotifier.tsx'), 'AssignmentNotifier');

const farewellMs = 1500;

/** Lets only a signed-in user through to the sidebar, the top bar and the page. */
export function Shell({ children }: { children: ReactNode }) {
  const session = useSession();
  const { restore } = useConsoleAuth();
  const { pathname, search, hash } = useLocation();
  const [leaving, setLeaving] = useState(false);
  useAccountUpdates();

  if (session.status === 'loading') return <Splash />;
  if (session.status === 'unknown') return <Unreachable error={session.cause} onRetry={restore} />;
  if (session.status === 'signed_out')
    return leaving ? (
      <Farewell />
    ) : (
      <Navigate to="/login" replace state={{ next: pathname + search + hash }} />
    );
  return (
    <OutboxProvider key={session.user.id}>
      {/* The outbox is outside this boundary, so it goes on sending whatever fails. */}
      <ErrorBoundary FallbackComponent={Crash}>
        <Frame key={session.user.role} onLeaving={setLeaving}>
          {children}
        </Frame>
      </ErrorBoundary>
    </OutboxProvider>
  );
}

function Farewell() {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => navigate('/welcome'), farewellMs);
    return () => clearTimeout(timer);
  }, [navigate]);
  return <Splash />;
}

function Frame({ children, onLeaving }: { children: ReactNode; onLeaving: (leaving: boolean) => void }) {
  const t = useT();
  const [menuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const { pathname, hash } = useLocation();
  const { notifications } = useCurrentUser();
  const notifies = useBackend().has('back_office') && notifications;
  useCategories();

  // A new page starts at its top, and so does the keyboard.
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    document.documentElement.scrollTop = 0;
    main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh' }}>
      <Link
        href="#main"
        onClick={(event) => {
          event.preventDefault();
          main.current?.focus();
        }}
        sx={{
          position: 'fixed',
          top: -80,
          left: 8,
          p: 1.5,
          zIndex: 'tooltip',
          bgcolor: 'background.paper',
          '&:focus': { top: 8 },
        }}
      >
        {t('shell.skip')}
      </Link>
      <ErrorBoundary fallback={null}>
        <Suspense>{notifies && <AssignmentNotifier />}</Suspense>
      </ErrorBoundary>
      <Sidebar open={menuOpen} onClose={() => setMenuOpen(false)} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TopBar onOpenMenu={() => setMenuOpen(true)} onLeaving={onLeaving} />
        <Box
          component="main"
          id="main"
          ref={main}
          tabIndex={-1}
          sx={{ maxWidth: 1320, mx: 'auto', p: { xs: 2, md: 4 }, outline: 0 }}
        >
          <ErrorBoundary FallbackComponent={PageCrash} resetKeys={[pathname, hash]}>
            {children}
          </ErrorBoundary>
        </Box>
      </Box>
    </Box>
  );
}
