import { Suspense, useMemo } from 'react';
import { Admin, CustomRoutes, Resource } from 'react-admin';
import { Navigate, Route } from 'react-router-dom';
import { BackendContext } from './dataProvider/index.ts';
import { i18nProvider } from './i18n/index.ts';
import { Crash } from './layout/Crash.tsx';
import { Guard, Home } from './layout/Guard.tsx';
import { preferences } from './layout/preferences.ts';
import { createRouterProvider, viewsPathOf } from './layout/routerProvider.tsx';
import { accessOf, isResource, type Screen, ScreensContext } from './layout/screens.ts';
import { Shell } from './layout/Shell.tsx';
import { Splash } from './components/Splash.tsx';
import { darkTheme, lightTheme } from './layout/theme.ts';
import { Toasts } from './layout/Toasts.tsx';
import type { Providers } from './providers.ts';
import type { ResourceDeclaration } from './resources/declaration.ts';
import { offeredScreens, publicRoutes, resources } from './routes.tsx';

const routerProvider = createRouterProvider(resources);

export function App({ backend, ...providers }: Providers) {
  const screens = useMemo(() => offeredScreens(backend), [backend]);
  return (
    <BackendContext value={backend}>
      <ScreensContext value={screens}>
        <Admin
          {...providers}
          title={backend.productName}
          i18nProvider={i18nProvider}
          routerProvider={routerProvider}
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
          <CustomRoutes>{screens.map(routeOf)}</CustomRoutes>
          {/* Each resource's views are mounted above, guarded and at its own path. This only registers it. */}
          {resources.map(({ name, recordRepresentation, create, edit }) => (
            <Resource
              key={name}
              name={name}
              recordRepresentation={recordRepresentation}
              hasCreate={!!create}
              hasEdit={!!edit}
            >
              <Route path="*" element={<Home />} />
            </Resource>
          ))}
        </Admin>
      </ScreensContext>
    </BackendContext>
  );
}

function routeOf(screen: Screen) {
  if (!screen.path) return null;
  const path = isResource(screen) ? `${viewsPathOf(screen)}/*` : screen.path;
  const element = (
    <Guard key={path} access={accessOf(screen)}>
      {isResource(screen) ? <ResourceViews {...screen} /> : <screen.page />}
    </Guard>
  );
  return <Route key={path} path={path} element={element} />;
}

/** A list that is a section of another page is shown by that page. */
const ResourceViews = ({ name, path, list, create, edit }: ResourceDeclaration) => (
  <Resource
    name={name}
    create={create}
    edit={edit}
    list={path?.includes('#') ? <Navigate to={path} replace /> : list}
  />
);

const AccessDenied = () => <Navigate to="/unauthorized" replace />;
