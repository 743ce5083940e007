import { type ReactNode, Suspense } from 'react';
import { CanAccess } from 'react-admin';
import { Navigate } from 'react-router-dom';
import type { Permission } from '#contract/roles';
import { useCan, wholeConsole } from '../authProvider/index.ts';
import { LoadingState } from '../components/states.tsx';

export function Guard({ access, children }: { access: Permission | null; children: ReactNode }) {
  const page = <Suspense fallback={<LoadingState />}>{children}</Suspense>;
  if (!access) return page;
  return (
    <CanAccess resource={wholeConsole} action={access} accessDenied={<Navigate to="/unauthorized" replace />}>
      {page}
    </CanAccess>
  );
}

export const Home = () => <Navigate to={useCan('manage') ? '/admin/dashboard' : '/qa/dashboard'} replace />;
