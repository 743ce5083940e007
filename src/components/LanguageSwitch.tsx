import { Button, Stack } from '@mui/material';
import { useI18nProvider, useLocaleState, useNotify } from 'react-admin';
import { fetchLanguage, languages, useT } from '../i18n/index.ts';

/** Each language is named in itself, so that it can be found from any other. */
export function LanguageSwitch() {
  const t = useT();
  const notify = useNotify();
  const [, setLocale] = useLocaleState();
  // The stored choice differs from the one shown where its catalogue could not be fetched.
  const shown = useI18nProvider().getLocale();
  // react-admin would fetch it too, but its notice of a failure never reaches the screen.
  const choose = (locale: string) =>
    fetchLanguage(locale).then(
      () => setLocale(locale),
      () => notify('shell.languageFailed', { type: 'error' }),
    );

  return (
    <Stack role="group" aria-label={t('shell.language')} direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
      {languages.map(({ locale, name }) => (
        <Button
          key={locale}
          lang={locale}
          size="small"
          variant={locale === shown ? 'outlined' : 'text'}
          aria-pressed={locale === shown}
          onClick={() => choose(locale)}
        >
          {name}
        </Button>
      ))}
    </Stack>
  );
}
