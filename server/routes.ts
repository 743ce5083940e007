import type { Context } from './context.ts';
import type { Route } from './http/route.ts';
import { analyticsRoutes } from './modules/analytics/routes.ts';
import { authRoutes } from './modules/auth/routes.ts';
import { categoryRoutes } from './modules/categories/routes.ts';
import { checkRoutes } from './modules/checks/routes.ts';
import { companyRoutes } from './modules/companies/routes.ts';
import { contributionRoutes } from './modules/contributions/routes.ts';
import { contributorRoutes } from './modules/contributors/routes.ts';
import { correctionRoutes } from './modules/corrections/routes.ts';
import { giveRateToDeliveries } from './modules/deliveries/index.ts';
import { deliveryRoutes } from './modules/deliveries/routes.ts';
import { eventRoutes } from './modules/events/routes.ts';
import { exportRoutes } from './modules/exports/routes.ts';
import { intakeRoutes } from './modules/intake/routes.ts';
import { invitationRoutes } from './modules/invitations/routes.ts';
import { heldAmong } from './modules/lots/index.ts';
import { mediaRoutes } from './modules/media/routes.ts';
import { payoutRoutes } from './modules/payouts/routes.ts';
import { predictionRoutes } from './modules/predictions/routes.ts';
import { queueRoutes } from './modules/queue/routes.ts';
import { reasonRoutes } from './modules/reasons/routes.ts';
import { releaseRoutes } from './modules/releases/routes.ts';
import { reviewRoutes } from './modules/reviews/routes.ts';
import { scoreRoutes } from './modules/scores/routes.ts';
import { settingRoutes } from './modules/settings/routes.ts';
import { spotCheckRoutes } from './modules/spotChecks/routes.ts';
import { realSubmissionId } from './modules/submissions/index.ts';
import { submissionRoutes } from './modules/submissions/routes.ts';
import { termsRoutes } from './modules/terms/routes.ts';
import { userRoutes } from './modules/users/routes.ts';

export function registerRoutes(route: Route, ctx: Context) {
  analyticsRoutes(route, ctx);
  authRoutes(route, ctx);
  categoryRoutes(route, ctx);
  checkRoutes(route, ctx);
  // A company's first rate goes to its deliveries too, which `companies` is on too low a floor to write.
  companyRoutes(route, ctx, giveRateToDeliveries);
  contributionRoutes(route, ctx);
  contributorRoutes(route, ctx);
  correctionRoutes(route, ctx);
  deliveryRoutes(route, ctx);
  eventRoutes(route, ctx);
  exportRoutes(route, ctx);
  intakeRoutes(route, ctx);
  invitationRoutes(route, ctx);
  // The id in a media link may be a check's, and `media` is on too low a floor to look that up itself.
  mediaRoutes(route, ctx, (id) => realSubmissionId(ctx.db, id));
  payoutRoutes(route, ctx);
  predictionRoutes(route, ctx);
  scoreRoutes(route, ctx);
  queueRoutes(route, ctx);
  reasonRoutes(route, ctx);
  releaseRoutes(route, ctx);
  reviewRoutes(route, ctx);
  settingRoutes(route, ctx);
  spotCheckRoutes(route, ctx);
  // Likewise, `submissions` is below `lots`, which knows the recordings that spot checks hold.
  submissionRoutes(route, ctx, (ids) => heldAmong(ctx.db, ids));
  termsRoutes(route, ctx);
  userRoutes(route, ctx);
}
