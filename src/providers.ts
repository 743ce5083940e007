import { QueryClient } from '@tanstack/react-query';
import { apiBase } from '#contract/constants';
import { createAuthProvider, loadIdentity } from './authProvider/index.ts';
import { createApi, createDataProvider, createHttp, loadBackend } from './dataProvider/index.ts';
import { clearCategoryCache } from './resources/categories/index.ts';
import { resources } from './routes.tsx';

export type Providers = Awaited<ReturnType<typeof createProviders>>;

export async function createProviders(baseUrl: string = import.meta.env.VITE_API_URL || apiBase) {
  const anonymous = createHttp({ baseUrl });
  const backend = await loadBackend(anonymous);
  const identity = await loadIdentity(backend.identity, anonymous);
  const http = createHttp({ baseUrl, headers: backend.headers, getToken: identity.getToken });

  // A failure shows at once, with a button to retry. Offline, a request fails instead of waiting unseen.
  const queryClient = new QueryClient({
    defaultOptions: {
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });

  const authProvider = createAuthProvider({
    api: createApi(http, backend),
    identity,
    resources,
    staffRoles: backend.staffRoles,
    onUserChange() {
      queryClient.clear();
      clearCategoryCache();
    },
  });

  return { backend, queryClient, authProvider, dataProvider: createDataProvider(http, backend, resources) };
}
