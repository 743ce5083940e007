import { analyticsRoutes } from './modules/analytics/routes.ts';
import { targetRoutes } from './modules/analytics/targets/routes.ts';
import { authRoutes } from './modules/auth/routes.ts';
import { categoryRoutes } from './modules/categories/routes.ts';
import { companyRoutes } from './modules/companies/routes.ts';
import { contributorRoutes } from './modules/contributors/routes.ts';
import { withdrawalRoutes } from './modules/contributors/withdrawalRoutes.ts';
import { eventRoutes } from './modules/events/routes.ts';
import { datasetRoutes } from './modules/exports/datasetRoutes.ts';
import { exportRoutes } from './modules/exports/routes.ts';
import { intakeRoutes } from './modules/intake/routes.ts';
import { mediaRoutes } from './modules/media/routes.ts';
import { payoutRoutes } from './modules/payouts/routes.ts';
import { assignmentRoutes } from './modules/queue/routes.ts';
import { streamRoutes } from './modules/queue/streamRoutes.ts';
import { detailRoutes } from './modules/reviews/detailRoutes.ts';
import { qualityRoutes } from './modules/reviews/qualityRoutes.ts';
import { reviewRoutes } from './modules/reviews/routes.ts';
import { submissionRoutes } from './modules/submissions/routes.ts';
import { userRoutes } from './modules/users/routes.ts';

export const allRoutes = [
  analyticsRoutes,
  assignmentRoutes,
  authRoutes,
  categoryRoutes,
  companyRoutes,
  contributorRoutes,
  datasetRoutes,
  detailRoutes,
  eventRoutes,
  exportRoutes,
  intakeRoutes,
  mediaRoutes,
  payoutRoutes,
  qualityRoutes,
  reviewRoutes,
  streamRoutes,
  submissionRoutes,
  targetRoutes,
  userRoutes,
  withdrawalRoutes,
];
