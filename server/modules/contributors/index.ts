export { changeContributor } from './service.ts';
