import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { i18nProvider } from '../../src/i18n/index.ts';
import { ConfidencePanel } from '../../src/resources/submissions/ConfidencePanel.tsx';
import { betterCategory, lanesOf } from '../../src/resources/submissions/predictions.ts';
import { renderInConsole } from './render.tsx';

const knock = { id: 'knock', name: 'Knock' };
const sound = (label, score, start_s, end_s) => ({ label, score, start_s, end_s });
const heard = [sound('Bark', 0.9, 3, 4), sound('Speech', 0.6, 0, 1), sound('Bark', 0.5, 1, 2)];
const prediction = (fields) => ({
  model: 'earshot',
  confidence: 0.1,
  category: knock,
  heard: [],
  note: null,
  ...fields,
});

test('AI Analysis lists each class once with its times, and gives the note where there is no confidence', () => {
  const predictions = [prediction({ confidence: null, category: null, note: 'Too little.', heard })];
  renderInConsole(
    <ConfidencePanel submission={{ ai_confidence: null, predictions }} thresholds={[0.7, 0.3]} />,
  );
  const model = screen.getByRole('group', { name: 'Sound model' });
  expect(
    within(model)
      .getAllByRole('listitem')
      .map((item) => item.textContent),
  ).toEqual(['Bark0:01.0–0:02.00:03.0–0:04.090%', 'Speech0:00.0–0:01.060%']);
  expect(model.textContent).toContain('Too little.');
  expect(screen.queryByText(/N\/A|fits/)).toBeNull();
});

test('a lane names its model only where several have heard something', () => {
  const labels = (...predictions) => lanesOf(predictions, i18nProvider.translate).map(({ label }) => label);
  expect(labels(prediction({ heard }), prediction({ model: 'ours' }))).toEqual(['Bark', 'Speech']);
  expect(labels(prediction({ heard }), prediction({ model: 'ours', heard: heard.slice(2) }))).toEqual([
    'Bark · Sound model',
    'Speech · Sound model',
    'Bark · ours',
  ]);
});

test('speech keeps a lane among stronger classes', () => {
  const many = ['Animal', 'Dog', 'Bark', 'Yip', 'Speech'].map((label, rank) =>
    sound(label, 1 - rank / 10, 0, 1),
  );
  const lanes = lanesOf([prediction({ heard: many })], i18nProvider.translate);
  expect(lanes.map(({ label }) => label)).toEqual(['Animal', 'Dog', 'Speech']);
});

test.each([
  [{}, 'dog', knock],
  [{}, 'knock', undefined],
  [{ confidence: 0.5 }, 'dog', undefined],
  [{ confidence: null }, 'dog', undefined],
  [{ category: null }, 'dog', undefined],
])('with %o, a recording filed as %s is offered %o', (fields, category_id, offered) => {
  expect(betterCategory({ category_id, predictions: [prediction(fields)] })).toEqual(offered);
});
