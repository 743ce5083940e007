export { MessageError, useErrorText } from './errors.ts';
export { type Format, useFormat } from './format.ts';
export { fetchLanguage, i18nProvider, languages, loadAllMessages } from './provider.ts';
export { type MessageKey, type Translate, useT } from './translate.ts';
