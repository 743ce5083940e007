export { ensureContributor, findContributorByName, markContributing } from './contributors.ts';
export {
  activeReviewers,
  findUser,
  findUserByEmail,
  isActiveReviewerSql,
  isStaff,
  lockUser,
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
  insertUser,
  promote,
  setAvailability,
  updateUser,
} from './service.ts';
