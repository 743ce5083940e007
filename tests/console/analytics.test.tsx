import { render, screen } from '@testing-library/react';
import { CoreAdminContext, memoryStore } from 'react-admin';
import { MemoryRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { BackendContext } from '../../src/dataProvider/index.ts';
import { i18nProvider } from '../../src/i18n/index.ts';
import { AnalyticsPage } from '../../src/pages/analytics/AnalyticsPage.tsx';

test('Analytics waits for the user before it refuses anyone', async () => {
  const state = { status: 'signed_in', user: { id: '1', role: 'qa' } };
  let arrive;
  const identity = new Promise((resolve) => (arrive = resolve));
  const authProvider = {
    getIdentity: () => identity,
    canAccess: async () => false,
    ready() {},
    session: { get: () => state, subscribe: () => () => {} },
  };
  render(
    <BackendContext value={{ has: () => true }}>
      <CoreAdminContext authProvider={authProvider} i18nProvider={i18nProvider} store={memoryStore()}>
        <MemoryRouter>
          <AnalyticsPage />
        </MemoryRouter>
      </CoreAdminContext>
    </BackendContext>,
  );
  expect(document.body.textContent).toBe('Loading user data...');
  arrive(state.user);
  await screen.findByText('Access to this page is restricted to administrators.');
});
