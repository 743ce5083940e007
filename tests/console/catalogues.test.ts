import raEnglish from 'ra-language-english';
import { expect, test } from 'vitest';
import { en } from '../../src/i18n/en/index.ts';
import { es } from '../../src/i18n/es/index.ts';
import { reactAdmin } from '../../src/i18n/es/reactAdmin.ts';
import { createFormat } from '../../src/i18n/format.ts';
import { i18nProvider } from '../../src/i18n/index.ts';

/** For each key, the placeholders of each plural form. */
const shapeOf = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, value]) => [
      key,
      typeof value === 'string'
        ? value.split('||||').map((form) => (form.match(/%\{.*?\}/g) ?? []).sort())
        : shapeOf(value),
    ]),
  );

test('Spanish has the keys, placeholders and plural forms of English', () => {
  expect(shapeOf(es)).toEqual(shapeOf(en));
  expect(shapeOf(raEnglish.ra)).toMatchObject(shapeOf(reactAdmin));
});

test('Spanish brings its own dates, numbers and plurals, and English comes back whole', async () => {
  const t = i18nProvider.translate;
  await i18nProvider.changeLocale('es');
  const format = createFormat('es', t);
  expect(format.dateTime('2026-01-04T17:05:00')).toBe('4 ene 2026, 17:05');
  expect(format.elapsed('2026-01-04', '2026-01-07')).toBe('3 días');
  expect(format.number(12345.6, 1)).toBe('12.345,6');
  expect(format.money(2.5, 'EUR')).toMatch(/^2,50\s€$/);
  expect([1, 2].map((count) => t('payouts.totals.count', format.count(count)))).toEqual([
    '1 pago',
    '2 pagos',
  ]);
  expect(t('ra.validation.required')).toBe('Obligatorio');

  await i18nProvider.changeLocale('en');
  expect(t('ra.validation.required')).toBe('Required');
  expect(document.documentElement.lang).toBe('en');
});
