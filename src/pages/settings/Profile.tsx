import { Avatar, Box, Card, Divider, Stack, Typography } from '@mui/material';
import { useCurrentUser } from '../../authProvider/index.ts';
import { Badge } from '../../components/Badge.tsx';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { LanguageSwitch } from '../../components/LanguageSwitch.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { NotificationSwitch } from './NotificationSwitch.tsx';
import { ProfileForm } from './ProfileForm.tsx';

const initialsOf = (name: string) =>
  name
    .split(/\s+/, 2)
    .map(([first]) => first?.toUpperCase())
    .join('');

export function Profile() {
  const t = useT();
  const { name, email, phone, role } = useCurrentUser();
  const notifies = useBackend().has('back_office');
  const shown = name || email || '';
  const missing = t('common.notAvailable');

  return (
    <>
      <PageHeader title={t('settings.title')} subtitle={t('settings.profile.subtitle')} />
      <PanelGrid>
        <Card component="section" aria-label={t('settings.profile.title')} sx={{ p: { xs: 2, sm: 2.5 } }}>
          <Stack direction="row" sx={{ gap: 2, alignItems: 'center' }}>
            <Avatar
              aria-hidden
              sx={{
                width: 64,
                height: 64,
                fontWeight: 620,
                color: 'primary.contrastText',
                bgcolor: 'primary.main',
              }}
            >
              {initialsOf(shown)}
            </Avatar>
            <Box sx={{ minWidth: 0 }}>
              <Typography variant="h2" sx={{ fontSize: '1.125rem', overflowWrap: 'anywhere' }}>
                {shown}
              </Typography>
              <Badge tone="info">{t(`common.roles.${role}`)}</Badge>
            </Box>
          </Stack>
          <Divider sx={{ my: 2.5 }} />
          <DescriptionList
            items={[
              [t('users.name'), name || missing],
              [t('users.email'), email || missing],
              [t('settings.profile.tel'), phone || missing],
              [t('settings.notifications.label'), notifies ? <NotificationSwitch /> : null],
            ]}
          />
          <Divider sx={{ my: 2.5 }} />
          <LanguageSwitch />
        </Card>
        <Panel title={t('settings.profile.edit')}>
          <ProfileForm />
        </Panel>
      </PanelGrid>
    </>
  );
}
