import { Suspense } from 'react';
import { Admin, CustomRoutes, Resource } from 'react-admin';
import { Navigate, Route } from 'react-router-dom';
import { BackendContext } from './dataProvider/index.ts';
import { i18nProvider } from './i18n/index.ts';
import { Crash } from './layout/Crash.tsx';
import { Guard, Home } from './layout/Guard.tsx';
import { preferences } from './layout/preferences.ts';
import { Shell } from './layout/Shell.tsx';
import { Splash } from './components/Splash.tsx';
import { darkTheme, lightTheme } from './layout/theme.ts';
import { Toasts } from './layout/Toasts.tsx';
import type { Providers } from './providers.ts';
import { offeredRoutes, publicRoutes } from './routes.tsx';

export function App({ backend, ...providers }: Providers) {
  const routes = offeredRoutes(backend);
  return (
    <BackendContext value={backend}>
      <Admin
        {...providers}
        title={backend.productName}
        i18nProvider={i18nProvider}
        store={preferences}
        lightTheme={lightTheme}
        darkTheme={darkTheme}
        layout={Shell}
        loading={Splash}
        error={Crash}
        notification={Toasts}
        dashboard={Home}
        catchAll={Home}
        authenticationError={Home}
        accessDenied={AccessDenied}
        loginPage={false}
        authCallbackPage={false}
        disableTelemetry
      >
        <CustomRoutes noLayout>
          {publicRoutes.map(({ path, page: Page }) => (
            <Route
              key={path}
              path={path}
              element={
                <Suspense fallback={<Splash />}>
                  <Page />
                </Suspense>
              }
            />
          ))}
        </CustomRoutes>
        <CustomRoutes>
          {routes.map(({ path, access, page: Page, resource }) => (
            <Route
              key={path}
              path={resource ? `${path}/*` : path}
              element={
                <Guard key={path} access={access}>
                  {resource ? <Resource {...resource} /> : <Page />}
                </Guard>
              }
            />
          ))}
        </CustomRoutes>
        {/* Each resource's views are mounted above, guarded and at its own path. This only registers it. */}
        {routes.map(
          ({ resource }) =>
            resource && (
              <Resource
                key={resource.name}
                name={resource.name}
                recordRepresentation={resource.recordRepresentation}
                hasCreate={!!resource.create}
                hasEdit={!!resource.edit}
                hasShow={!!resource.show}
              >
                <Route path="*" element={<Home />} />
              </Resource>
            ),
        )}
      </Admin>
    </BackendContext>
  );
}

const AccessDenied = () => <Navigate to="/unauthorized" replace />;
