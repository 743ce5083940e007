import { Stack } from '@mui/material';
import { BackButton } from '../../components/BackButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { useT } from '../../i18n/index.ts';
import { Devices } from './Devices.tsx';
import { OverallProgress } from './OverallProgress.tsx';
import { QualityTable } from './QualityTable.tsx';
import { RecentSubmissions } from './RecentSubmissions.tsx';

export const CollectionProgress = () => (
  <>
    <PageHeader title={useT()('progress.title')} back={<BackButton />} />
    <Stack sx={{ gap: 2.5 }}>
      <OverallProgress />
      <QualityTable />
      <PanelGrid shares={[3, 2]}>
        <RecentSubmissions />
        <Devices />
      </PanelGrid>
    </Stack>
  </>
);
