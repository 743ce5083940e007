import { Box, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Form, maxLength, SaveButton, TextInput } from 'react-admin';
import type { NewTerms, Terms, TermsVersion } from '#contract/api/terms';
import { contributionLimits } from '#contract/contributing';
import { notBlank, validateName } from '../../components/inputs/index.ts';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { statusOf, useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

const validateText = [notBlank(), maxLength(contributionLimits.termsLength)];

export function TermsEditor() {
  const t = useT();
  const { data, error, refetch } = useApiQuery('GET /admin/terms', undefined, { gcTime: 0 });
  if (!data)
    return error ? (
      <ErrorState message="common.loadFailed" error={error} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  return (
    <Box
      sx={{
        p: 2.5,
        display: 'grid',
        gap: 4,
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <TermsForm current={data.data[0]} />
      {data.total_count > 0 && (
        <Stack spacing={1}>
          <Typography variant="h2">{t('contributorPage.terms.versions')}</Typography>
          {data.data.map((terms) => (
            <Version key={terms.version} {...terms} />
          ))}
        </Stack>
      )}
    </Box>
  );
}

function TermsForm({ current }: { current?: Terms }) {
  const t = useT();
  const { call } = useConsoleData();
  // What is typed stays when another admin publishes, and the server then warns once before it replaces theirs.
  const [edited, setEdited] = useState({ text: current?.text, license: current?.license });
  const [replaces, setReplaces] = useState(current?.version ?? 0);
  const publish = useCommand(
    (values: object) => call('POST /admin/terms', { body: { ...(values as NewTerms), replaces } }),
    {
      failure: 'contributorPage.terms.failed',
      success: ({ version }) => t('contributorPage.terms.published', { version }),
      onDone({ version, text, license }) {
        setReplaces(version);
        setEdited({ text, license });
      },
      async onFailed(error) {
        if (statusOf(error) === 409) setReplaces((await call('GET /admin/terms')).data[0]?.version ?? 0);
      },
    },
  );
  return (
    <Form
      resource="terms"
      defaultValues={edited}
      onSubmit={publish.submit}
      warnWhenUnsavedChanges
      noValidate
      disableInvalidFormNotification
    >
      <Stack sx={{ gap: 2.5, '& .ra-input': { my: 0 } }}>
        <Typography variant="body2" color="textSecondary">
          {t('contributorPage.terms.hint')} {current && t('contributorPage.terms.again')}
        </Typography>
        <TextInput
          source="text"
          label="contributorPage.terms.text"
          helperText="contributorPage.terms.textHint"
          multiline
          minRows={8}
          maxRows={24}
          validate={validateText}
        />
        <TextInput
          source="license"
          label="contributorPage.terms.license"
          helperText="contributorPage.terms.licenseHint"
          validate={validateName}
        />
        <SaveButton
          label={current ? 'contributorPage.terms.publishNew' : 'contributorPage.terms.publish'}
          icon={<></>}
          sx={{ alignSelf: 'start' }}
        />
      </Stack>
    </Form>
  );
}

function Version({ version, license, text, created_at, accepted_by }: TermsVersion) {
  const t = useT();
  const format = useFormat();
  return (
    <Box
      component="details"
      sx={{
        p: 1.5,
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        typography: 'body2',
        overflowWrap: 'anywhere',
      }}
    >
      <Box component="summary" sx={{ cursor: 'pointer', fontWeight: 560 }}>
        {t('contributorPage.terms.version', { version, license })}
        <Box component="span" sx={{ display: 'block', color: 'text.secondary', fontWeight: 400 }}>
          {t('contributorPage.terms.accepted', {
            date: format.date(created_at),
            count: format.number(accepted_by),
          })}
        </Box>
      </Box>
      <Box sx={{ mt: 1.5, whiteSpace: 'pre-wrap' }}>{text}</Box>
    </Box>
  );
}
