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
export { addUser, amendUser, bindIdentity, changeUser, promote, setAvailability } from './service.ts';
