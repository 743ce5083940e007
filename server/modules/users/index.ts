export { contributorNamed, ensureContributor } from './contributors.ts';
export {
  activeReviewers,
  findUser,
  isActiveReviewer,
  isStaff,
  presentUser,
  staffAccounts,
  userByEmail,
} from './queries.ts';
export {
  activate,
  addUser,
  amendUser,
  bindIdentity,
  changeUser,
  deactivate,
  promote,
  setAvailability,
} from './service.ts';
export { hasFirebaseSessionEnded } from './sessions.ts';
