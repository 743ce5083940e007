export { changeContributor } from './service.ts';
export { withdrawAll } from './withdraw.ts';
