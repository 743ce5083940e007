import { cleanup, render } from '@testing-library/react';
import { CoreAdminContext, memoryStore } from 'react-admin';
import { afterEach } from 'vitest';
import { i18nProvider } from '../../src/i18n/index.ts';

afterEach(cleanup);

const wrapper = ({ children }) => (
  <CoreAdminContext i18nProvider={i18nProvider} store={memoryStore()}>
    {children}
  </CoreAdminContext>
);

/** Renders with the English catalogue, for components that make no request. */
export const renderInConsole = (element) => render(element, { wrapper });
