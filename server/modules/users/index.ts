export { ensureContributor, findContributorByName, markContributing } from './contributors.ts';
export {
  activeReviewers,
  findUser,
  findUserByEmail,
  isActiveReviewerSql,
  isStaff,
  maySignIn,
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
