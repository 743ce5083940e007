import { Alert, Card, FormControlLabel, Stack, Switch } from '@mui/material';
import { useParams } from 'react-router-dom';
import { contributorPagePath } from '#contract/contributing';
import { LinkTabs } from '../../components/LinkTabs.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { InvitationList } from '../../resources/invitations/index.ts';
import { LimitsForm } from './LimitsForm.tsx';
import { TermsEditor } from './TermsEditor.tsx';

const views = { invitations: InvitationList, terms: TermsEditor, limits: LimitsForm };
const tabs = Object.keys(views) as (keyof typeof views)[];
const pathOf = (tab: string) => `/admin/contributor-page/${tab}`;

/** Where an admin sets up the page on which contributors record. That page itself is in `src/contribute`. */
export function ContributorSetup() {
  const t = useT();
  const params = useParams();
  const { call } = useConsoleData();
  const isDemo = useBackend().identity.provider === 'demo';
  const isOn = useApiQuery('GET /admin/policy').data?.contributor_page;
  const lacksTerms = useApiQuery('GET /admin/terms').data?.total_count === 0;
  const toggle = useCommand(
    (contributor_page: boolean) => call('PUT /admin/policy', { body: { contributor_page } }),
    {
      failure: 'contributorPage.switchFailed',
      success: ({ contributor_page }) =>
        t(contributor_page ? 'contributorPage.switchedOn' : 'contributorPage.switchedOff'),
    },
  );
  const tab = tabs.find((name) => name === params.tab) ?? 'invitations';
  const View = views[tab];

  return (
    <>
      <PageHeader
        title={t('contributorPage.title')}
        subtitle={t('contributorPage.subtitle', { address: location.host + contributorPagePath })}
      >
        <FormControlLabel
          label={t('contributorPage.switch')}
          disabled={isOn === undefined}
          control={<Switch checked={!!isOn} onChange={(_, on) => toggle.mutate(on)} />}
        />
      </PageHeader>
      <Stack spacing={2}>
        {isOn === false && <Alert severity="info">{t('contributorPage.notices.off')}</Alert>}
        {lacksTerms && tab !== 'terms' && (
          <Alert severity="warning">
            {t('contributorPage.notices.noTerms')}{' '}
            <TextLink to={pathOf('terms')}>{t('contributorPage.notices.writeTerms')}</TextLink>
          </Alert>
        )}
        {isOn && !isDemo && location.protocol !== 'https:' && (
          <Alert severity="warning">{t('contributorPage.notices.insecure')}</Alert>
        )}
        <Card>
          <LinkTabs
            value={tab}
            tabs={tabs.map((value) => ({
              value,
              label: t(`contributorPage.tabs.${value}`),
              to: pathOf(value),
            }))}
          />
          <View />
        </Card>
      </Stack>
    </>
  );
}
