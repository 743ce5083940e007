import { analytics } from './analytics.ts';
import { audit } from './audit.ts';
import { auth } from './auth.ts';
import { catalogue } from './catalogue.ts';
import { categories } from './categories.ts';
import { common } from './common.ts';
import { contributorPage } from './contributorPage.ts';
import { contributors } from './contributors.ts';
import { continuous } from './continuous.ts';
import { corrections } from './corrections.ts';
import { dashboard } from './dashboard.ts';
import { dataset } from './dataset.ts';
import { deliveries } from './deliveries.ts';
import { events } from './events.ts';
import { forms } from './forms.ts';
import { lists } from './lists.ts';
import { model } from './model.ts';
import { payouts } from './payouts.ts';
import { outbox } from './outbox.ts';
import { player } from './player.ts';
import { predictions } from './predictions.ts';
import { progress } from './progress.ts';
import { quality } from './quality.ts';
import { queue } from './queue.ts';
import { recordings } from './recordings.ts';
import { regions } from './regions.ts';
import { rejectionReasons } from './rejectionReasons.ts';
import { releases } from './releases.ts';
import { review } from './review.ts';
import { reviewed } from './reviewed.ts';
import { reviewers } from './reviewers.ts';
import { settings } from './settings.ts';
import { shell } from './shell.ts';
import { spotChecks } from './spotChecks.ts';
import { submission } from './submission.ts';
import { targets } from './targets.ts';
import { tokens } from './tokens.ts';
import { upload } from './upload.ts';
import { users } from './users.ts';

export const en = {
  analytics,
  audit,
  auth,
  catalogue,
  categories,
  common,
  contributorPage,
  contributors,
  continuous,
  corrections,
  dashboard,
  dataset,
  deliveries,
  events,
  forms,
  lists,
  model,
  payouts,
  outbox,
  player,
  predictions,
  progress,
  quality,
  queue,
  recordings,
  regions,
  rejectionReasons,
  releases,
  review,
  reviewed,
  reviewers,
  settings,
  shell,
  spotChecks,
  submission,
  targets,
  tokens,
  upload,
  users,
};
