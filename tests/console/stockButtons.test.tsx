import { cleanup, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { AdminContext, DataTable, DeleteButton, EditButton, memoryStore, Resource } from 'react-admin';
import { toast } from 'react-hot-toast';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { afterEach, expect, test, vi } from 'vitest';
import { mayAccess } from '../../src/authProvider/access.ts';
import { RecordList } from '../../src/components/list/RecordList.tsx';
import { RecordTable } from '../../src/components/RecordTable.tsx';
import { BackendContext } from '../../src/dataProvider/index.ts';
import { i18nProvider } from '../../src/i18n/index.ts';
import { createRouterProvider } from '../../src/layout/routerProvider.tsx';
import { Toasts } from '../../src/layout/Toasts.tsx';

// The list is at another path than react-admin's own, as most of the console's are.
const rooms = { name: 'rooms', path: '/admin/places', access: { view: 'review', write: 'manage' } };
const search = `?filter=${encodeURIComponent('{"q":"hall"}')}`;

const list = (
  <RecordList title="forms.name">
    <RecordTable>
      <DataTable.Col source="name" />
      <DataTable.Col label="common.actions">
        <EditButton />
        <DeleteButton />
      </DataTable.Col>
    </RecordTable>
  </RecordList>
);

function renderRooms(role) {
  const stored = [{ id: 7, name: 'Hall' }];
  const dataProvider = {
    getList: async () => ({ data: [...stored], total: stored.length }),
    delete: vi.fn(async () => ({ data: stored.splice(0)[0] })),
  };
  const authProvider = {
    checkAuth: async () => {},
    checkError: async () => {},
    canAccess: async (question) => mayAccess([rooms], role, question),
  };
  vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {}, removeEventListener() {} }));
  window.history.replaceState(null, '', rooms.path + search);
  render(
    <BrowserRouter>
      <BackendContext value={{ productName: 'Earshot' }}>
        <AdminContext
          {...{ dataProvider, authProvider, i18nProvider }}
          routerProvider={createRouterProvider([rooms])}
          store={memoryStore()}
        >
          <Routes>
            <Route path="/admin/places/*" element={<Resource name="rooms" list={list} />} />
          </Routes>
          <Toasts />
        </AdminContext>
      </BackendContext>
    </BrowserRouter>,
  );
  return dataProvider;
}

afterEach(() => {
  toast.remove();
  cleanup();
  vi.unstubAllGlobals();
});

test("a stock EditButton leads to the resource's own path", async () => {
  renderRooms('admin');
  expect((await screen.findByRole('link', { name: 'Edit' })).getAttribute('href')).toBe('/admin/places/7');
});

test('a stock DeleteButton can be undone, is sent once its toast has gone, and keeps the filter', async () => {
  const dataProvider = renderRooms('admin');
  await userEvent.click(await screen.findByRole('button', { name: 'Delete' }));
  const message = await screen.findByText('Element deleted');
  expect(screen.queryByText('Hall')).toBeNull();
  await userEvent.click(within(message).getByRole('button', { name: 'Undo' }));
  await screen.findByText('Hall');
  expect(dataProvider.delete).not.toHaveBeenCalled();

  toast.remove();
  await userEvent.click(await screen.findByRole('button', { name: 'Delete' }));
  await screen.findByText('Element deleted');
  toast.dismiss();
  await waitFor(() => expect(dataProvider.delete).toHaveBeenCalledOnce());
  expect(location.pathname + location.search).toBe(rooms.path + search);
});

test('neither is shown to a role that may only read', async () => {
  renderRooms('qa');
  const row = (await screen.findByText('Hall')).closest('tr');
  await waitFor(() => expect(row.textContent).toBe('Hall'));
});
