import ReviewIcon from '@mui/icons-material/HeadphonesOutlined';
import { Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { PageHeader } from '../../components/PageHeader.tsx';
import { useT } from '../../i18n/index.ts';
import { WaitingRequests } from '../../resources/contributors/index.ts';
import { AllRecordings } from './AllRecordings.tsx';
import { KeyMetrics } from './KeyMetrics.tsx';
import { RecentActivity } from './RecentActivity.tsx';

export function AdminDashboard() {
  const t = useT();
  return (
    <>
      <PageHeader title={t('dashboard.admin.title')}>
        <Button component={Link} to="/qa/dashboard" variant="outlined" startIcon={<ReviewIcon />}>
          {t('dashboard.qa.title')}
        </Button>
      </PageHeader>
      <WaitingRequests />
      <Box
        sx={{
          display: 'grid',
          gap: 2.5,
          mb: 2.5,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 3fr)' },
        }}
      >
        <KeyMetrics />
        <RecentActivity />
      </Box>
      <AllRecordings />
    </>
  );
}
