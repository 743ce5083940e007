export { changePolicy, settle } from './service.ts';
