import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { DataTable, HttpError, ListContextProvider, ResourceContextProvider, useList } from 'react-admin';
import { describe, expect, test, vi } from 'vitest';
import { ConfidenceBadge } from '../../src/components/badges.tsx';
import { ActionDialog } from '../../src/components/ActionDialog.tsx';
import { DateFilter } from '../../src/components/DateFilter.tsx';
import { pageNumbers, Pager } from '../../src/components/Pager.tsx';
import { RecordTable } from '../../src/components/RecordTable.tsx';
import { i18nProvider } from '../../src/i18n/index.ts';
import { createFormat } from '../../src/i18n/format.ts';
import { renderInConsole } from './render.tsx';

const press = (name) => userEvent.click(screen.getByRole('button', { name }));

test.each([
  [0.7, 'High'],
  [0.699, 'Medium'],
  [0.3, 'Medium'],
  [0.299, 'Low'],
  [0, 'Low'],
  [null, 'N/A'],
])('a confidence of %s is %s', (score, label) => {
  expect(renderInConsole(<ConfidenceBadge score={score} />).container.textContent).toBe(label);
});

test('a confirmation shows its text as given', () => {
  const text = 'Promote %{email} |||| $& to a QA Reviewer?';
  renderInConsole(<ActionDialog title="Promote" text={text} onClose={vi.fn()} />);
  expect(screen.getByRole('dialog', { name: 'Promote' }).textContent).toContain(text);
});

describe('DateFilter', () => {
  function renderFilter(initial = {}) {
    const changes = [];
    function Filter() {
      const [value, setValue] = useState(initial);
      return <DateFilter value={value} onChange={(next) => changes.push(next) && setValue(next)} />;
    }
    renderInConsole(<Filter />);
    return changes;
  }
  const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });

  test('a preset replaces custom dates, and a second click clears it', async () => {
    const changes = renderFilter({ start_date: '2026-03-01' });
    await press('Last month');
    expect(screen.getByLabelText('Start date').value).toBe('');
    await press('Last month');
    expect(changes).toEqual([{ date_filter: 'last_month' }, {}]);
  });

  test('a date applies on blur and replaces the preset', () => {
    const changes = renderFilter({ date_filter: 'today' });
    type('Start date', '2026-03-01');
    expect(changes).toEqual([]);
    fireEvent.blur(screen.getByLabelText('Start date'));
    expect(changes).toEqual([{ start_date: '2026-03-01' }]);
  });

  test('a start after the end is named and not applied', () => {
    const changes = renderFilter({ end_date: '2026-02-01' });
    type('Start date', '2026-03-01');
    fireEvent.blur(screen.getByLabelText('Start date'));
    screen.getByText('The start is after the end.');
    expect(changes).toEqual([]);
  });
});

describe('a list', () => {
  function Table(state) {
    const list = useList({ resource: 'things', perPage: 20, ...state });
    return (
      <ResourceContextProvider value="things">
        <ListContextProvider value={list}>
          <RecordTable failure={{ message: 'submission.listFailed' }}>
            <DataTable.Col source="id" label="submission.id" />
          </RecordTable>
          <Pager steps="numbered" hideSinglePage />
        </ListContextProvider>
      </ResourceContextProvider>
    );
  }
  const things = (length) => Array.from({ length }, (_, id) => ({ id }));

  test.each([
    ['loading', { isPending: true }, 'Loading...'],
    ['empty', { data: [] }, 'There is nothing here yet.'],
    ['filtered', { data: [], filter: { id: 1 } }, 'Nothing matches these filters.'],
    [
      'failed',
      { data: [], error: new HttpError('Disk full', 500) },
      'Failed to fetch recordings.Disk fullRetry',
    ],
  ])('says that it is %s', (_, state, text) => {
    expect(renderInConsole(<Table {...state} />).container.textContent).toBe(text);
  });

  test('pages to the last row', async () => {
    renderInConsole(<Table data={things(41)} />);
    expect(screen.getByText('Previous').disabled).toBe(true);
    await userEvent.click(screen.getByText('Last'));
    screen.getByText('Showing 41 to 41 of 41 | Page 3 of 3');
    expect(screen.getByText('Next').disabled).toBe(true);
    expect(screen.getByRole('cell', { name: '40' }).dataset.label).toBe('Submission ID');
  });

  test.each([
    [2, 5, '1 2 3 4 5'],
    [1, 9, '1 2 3 4 … 9'],
    [5, 9, '1 … 4 5 6 … 9'],
    [9, 9, '1 … 6 7 8 9'],
  ])('page %i of %i is numbered %s', (page, pages, shown) => {
    expect(
      pageNumbers(page, pages)
        .map((number) => number ?? '…')
        .join(' '),
    ).toBe(shown);
  });
});

test('dates and numbers that are missing or wrong say so', () => {
  const format = createFormat('en', i18nProvider.translate);
  expect([
    format.dateTime(null),
    format.dateTime('soon'),
    format.percent(NaN),
    format.number(undefined),
  ]).toEqual(['N/A', 'Invalid date', 'N/A', 'N/A']);
  expect([
    format.date('2026-03-01'),
    format.clock(59.97),
    format.percent(12.34, 1),
    format.money(1234.5),
  ]).toEqual(['Mar 01, 2026', '1:00.0', '12.3%', '$1,234.50']);
  expect(format.elapsed('2026-03-01T10:00:00Z', '2026-03-01T13:00:00Z')).toBe('3 hours');
});
