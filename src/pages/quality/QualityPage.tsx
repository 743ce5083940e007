import { Card } from '@mui/material';
import { useParams } from 'react-router-dom';
import { LinkTabs } from '../../components/LinkTabs.tsx';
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
        <LinkTabs
          value={tab}
          tabs={tabs.map((value) => ({
            value,
            label: t(`quality.tabs.${value}`),
            to: `/admin/quality/${value}`,
          }))}
        />
        <View />
      </Card>
    </>
  );
}
