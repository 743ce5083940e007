import { analyticsRoutes } from './modules/analytics/routes.ts';
import { assignmentRoutes } from './modules/assignment/routes.ts';
import { authRoutes } from './modules/auth/routes.ts';
import { categoryRoutes } from './modules/categories/routes.ts';
import { companyRoutes } from './modules/companies/routes.ts';
import { contributorRoutes } from './modules/contributors/routes.ts';
import { datasetRoutes } from './modules/dataset/routes.ts';
import { detailRoutes } from './modules/details/routes.ts';
import { eventRoutes } from './modules/events/routes.ts';
import { exportRoutes } from './modules/exports/routes.ts';
import { intakeRoutes } from './modules/intake/routes.ts';
import { mediaRoutes } from './modules/media/routes.ts';
import { payoutRoutes } from './modules/payouts/routes.ts';
import { qualityRoutes } from './modules/quality/routes.ts';
import { reviewRoutes } from './modules/reviews/routes.ts';
import { streamRoutes } from './modules/stream/routes.ts';
import { submissionRoutes } from './modules/submissions/routes.ts';
import { targetRoutes } from './modules/targets/routes.ts';
import { userRoutes } from './modules/users/routes.ts';
import { withdrawalRoutes } from './modules/withdrawal/routes.ts';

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
