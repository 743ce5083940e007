import { Card, Tab, Tabs } from '@mui/material';
import { Link, useParams } from 'react-router-dom';
import { PageHeader } from '../../components/PageHeader.tsx';
import { useT } from '../../i18n/index.ts';
import { DisagreementList } from './DisagreementList.tsx';
import { GoldList } from './GoldList.tsx';
import { ReviewSettings } from './ReviewSettings.tsx';

const views = { disagreements: DisagreementList, gold: GoldList, settings: ReviewSettings };
const tabs = Object.keys(views) as (keyof typeof views)[];

export function QualityPage() {
  const t = useT();
  const params = useParams();
  const tab = tabs.find((name) => name === params.tab) ?? 'disagreements';
  const View = views[tab];
  return (
    <>
      <PageHeader title={t('quality.title')} subtitle={t('quality.subtitle')} />
      <Card>
        <Tabs value={tab} variant="scrollable" scrollButtons={false} sx={{ px: 1 }}>
          {tabs.map((name) => (
            <Tab
              key={name}
              value={name}
              label={t(`quality.tabs.${name}`)}
              component={Link}
              to={`/admin/quality/${name}`}
            />
          ))}
        </Tabs>
        <View />
      </Card>
    </>
  );
}
