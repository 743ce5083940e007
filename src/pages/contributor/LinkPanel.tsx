import { Box, Button, Stack } from '@mui/material';
import { useState } from 'react';
import type { ContributorDetail } from '#contract/api/contributors';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { SecretDialog } from '../../components/SecretDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

/** How this contributor joined and what they accepted, with their personal link. */
export function LinkPanel({ contributor }: { contributor: ContributorDetail }) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const { id, name, contact_email, invitation, consent, has_link } = contributor;
  const isOff = useApiQuery('GET /admin/policy').data?.contributor_page === false;
  const [asking, setAsking] = useState<'replace' | 'revoke'>();
  const close = () => setAsking(undefined);
  const make = useCommand(() => call('POST /admin/contributors/:id/link', { params: { id } }), {
    failure: 'contributors.link.makeFailed',
    onDone: close,
  });
  const revoke = useCommand(() => call('DELETE /admin/contributors/:id/link', { params: { id } }), {
    failure: 'contributors.link.revokeFailed',
    success: () => t('contributors.link.revoked'),
    onDone: close,
  });
  const consentText = consent
    ? t('contributors.link.consentValue', {
        version: consent.terms_version,
        date: format.dateTime(consent.consented_at),
      })
    : t('contributors.link.noConsent');

  return (
    <Panel title={t('contributors.link.title')}>
      <Box sx={{ '& dl': { gridTemplateColumns: 'auto minmax(0, 1fr)' } }}>
        <DescriptionList
          items={[
            [
              t('contributors.link.contact'),
              contact_email && t('contributors.link.unverified', { email: contact_email }),
            ],
            [t('contributors.link.invitation'), invitation?.name],
            [t('contributors.link.consent'), consentText],
            [
              t('contributors.link.state'),
              t(has_link ? 'contributors.link.works' : 'contributors.link.none'),
            ],
          ]}
        />
      </Box>
      <Stack direction="row" sx={{ mt: 2, gap: 1, flexWrap: 'wrap' }}>
        <Button
          variant="outlined"
          disabled={make.isPending}
          onClick={() => (has_link ? setAsking('replace') : make.mutate())}
        >
          {t(has_link ? 'contributors.link.replace' : 'contributors.link.make')}
        </Button>
        {has_link && (
          <Button color="error" onClick={() => setAsking('revoke')}>
            {t('contributors.link.revoke')}
          </Button>
        )}
      </Stack>
      {asking === 'replace' && (
        <ActionDialog
          title={t('contributors.link.replace')}
          text={t('contributors.link.replaceText', { name })}
          submit={{ label: t('contributors.link.replace'), run: make.mutate, busy: make.isPending }}
          onClose={close}
        />
      )}
      {asking === 'revoke' && (
        <ActionDialog
          title={t('contributors.link.revokeTitle', { name })}
          text={t('contributors.link.revokeText')}
          submit={{
            label: t('contributors.link.revoke'),
            run: revoke.mutate,
            busy: revoke.isPending,
            destructive: true,
          }}
          onClose={close}
        />
      )}
      {make.data && (
        <SecretDialog
          title={t('contributors.link.secretTitle', { name })}
          text={[t('contributors.link.secretText'), isOff && t('contributors.link.pageOff')]
            .filter(Boolean)
            .join(' ')}
          secret={make.data.url}
          onClose={make.reset}
        />
      )}
    </Panel>
  );
}
