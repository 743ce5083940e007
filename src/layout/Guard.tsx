import { type ReactNode, Suspense } from 'react';
import { Navigate } from 'react-router-dom';
import { can, type Permission } from '#contract/roles';
import { useCan, useCurrentUser } from '../authProvider/index.ts';
import { LoadingState } from '../components/states.tsx';

export function Guard({ access, children }: { access: Permission | null; children: ReactNode }) {
  const { role } = useCurrentUser();
  if (access && !can(role, access)) return <Navigate to="/unauthorized" replace />;
  return <Suspense fallback={<LoadingState />}>{children}</Suspense>;
}

export const Home = () => <Navigate to={useCan('manage') ? '/admin/dashboard' : '/qa/dashboard'} replace />;
