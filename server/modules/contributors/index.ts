export { answerPayoutAddress, requestErasure, requestPayoutAddress } from './requests.ts';
export { changeContributor } from './service.ts';
export { cleanUpAfterWithdrawal, withdrawAll } from './withdraw.ts';
