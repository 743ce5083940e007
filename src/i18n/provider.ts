import type { Locale } from 'date-fns';
import { enUS } from 'date-fns/locale/en-US';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import raEnglish from 'ra-language-english';
import type { I18nProvider, TranslationMessages } from 'react-admin';
import { firstLoad } from './en/firstLoad.ts';

export interface Language {
  messages: TranslationMessages;
  dates: Locale;
}

const english: Language = { messages: { ...raEnglish, ...firstLoad }, dates: enUS };

/** Every language but English is fetched when it is first chosen. */
const others: Record<string, { name: string; load: () => Promise<Language> }> = {
  es: {
    name: 'Español (traducido por IA)',
    load: async () => (await import('./spanish.ts')).spanish,
  },
};
const loaded = new Map<string, Language>();

export const dateLocaleOf = (locale: string) => (loaded.get(locale) ?? english).dates;

export const fetchLanguage = async (locale: string) => void (await others[locale]?.load());

export const languages = [
  { locale: 'en', name: 'English' },
  ...Object.entries(others).map(([locale, { name }]) => ({ locale, name })),
];

const polyglot = polyglotI18nProvider(
  (locale) =>
    others[locale]?.load().then((language) => {
      loaded.set(locale, language);
      return language.messages;
    }) ?? english.messages,
  'en',
  languages,
);

let isEnglishWhole = false;

/** Fetches the English messages that the first load leaves out. Other languages come whole. */
export async function loadAllMessages() {
  const { en } = await import('./en/index.ts');
  if (isEnglishWhole) return;
  isEnglishWhole = true;
  english.messages = { ...raEnglish, ...en };
  if (polyglot.getLocale() === 'en') await polyglot.changeLocale('en');
}

export const i18nProvider: I18nProvider = {
  ...polyglot,
  // The page's language changes only once its messages have loaded, or a screen reader would mispronounce them.
  async changeLocale(locale) {
    await polyglot.changeLocale(locale);
    document.documentElement.lang = loaded.has(locale) ? locale : 'en';
  },
};
