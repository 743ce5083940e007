export { ensureContributor, findContributorByName } from './contributors.ts';
export {
  activeReviewers,
  findUser,
  findUserByEmail,
  isActiveReviewerSql,
  isStaff,
  presentUser,
  staffAccounts,
} from './queries.ts';
export {
  activate,
  addUser,
  bindIdentity,
  changeUser,
  deactivate,
  promote,
  setAvailability,
  updateUser,
} from './service.ts';
export { hasFirebaseSessionEnded } from './sessions.ts';
