import { auth } from './auth.ts';
import { categories } from './categories.ts';
import { common } from './common.ts';
import { dashboard } from './dashboard.ts';
import { lists } from './lists.ts';
import { outbox } from './outbox.ts';
import { recordings } from './recordings.ts';
import { review } from './review.ts';
import { shell } from './shell.ts';
import { submission } from './submission.ts';
import { users } from './users.ts';

/** The sections that the frame and the reviewer's home use. The rest of `index.ts` comes with the first lazy screen. */
export const firstLoad = {
  auth,
  categories,
  common,
  dashboard,
  lists,
  outbox,
  recordings,
  review,
  shell,
  submission,
  users,
};
