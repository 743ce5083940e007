import { describe, expect, test } from 'vitest';
import { eventTypes } from '#contract/events';
import { createFormat } from '../../src/i18n/format.ts';
import { i18nProvider } from '../../src/i18n/index.ts';
import { describeEvent } from '../../src/resources/events/describeEvent.ts';

const t = i18nProvider.translate;
const tell = (type, facts = {}, event = {}) =>
  describeEvent({ type, facts, ...event }, { t, format: createFormat('en', t), currency: 'USD' });
const named = (name) => ({ id: name, name });

test.each([
  [
    'overturned',
    { from_decision: 'approve', decision: 'reject', reason: 'Spam', notes: 'An advert', reversed: 0.25 },
    'The approval by Ana was overturned. The recording stands rejected for “Spam”. Notes: “An advert” $0.25 was taken back.',
  ],
  [
    'category_changed',
    {
      category: named('Knock'),
      fields: ['rate', 'guidance', 'target'],
      from_rate: 0,
      rate: 0.3,
      from_target: 5,
      target: null,
    },
    'The category Knock was edited. The rate changed from $0.00 to $0.30. The guidance changed. The target changed from 5 to none.',
  ],
  [
    'payout_failed',
    { payout: { id: 'p', amount: 12 }, contributor: named('José'), cause: 'No such account' },
    'The payout of $12.00 to José failed. Cause: “No such account”',
  ],
  ['rejected', { reason: '%{notes} |||| $&' }, 'Rejected for “%{notes} |||| $&”.'],
  ['moved', { category: named('Knock') }, 'Moved to another category.'],
])('%s reads as a sentence with its facts', (type, facts, text) => {
  expect(tell(type, facts, { user: named('Ana') })).toBe(text);
});

test('a changed setting names its new value', () => {
  expect(
    tell(
      'policy_changed',
      { fields: ['self_feed', 'payout_minimum'] },
      { data: { self_feed: true, payout_minimum: 5 } },
    ),
  ).toBe('The settings were saved. Automatic assignment is now on. The minimum payout is now $5.00.');
});

describe.each(['es', 'en'])('in %s', (locale) => {
  test('an event whose facts are gone is still a whole sentence', async () => {
    await i18nProvider.changeLocale(locale);
    for (const type of eventTypes) expect(tell(type), type).toMatch(/^\p{Lu}[^%_]+\.$/u);
  });
});
