export { addTarget } from './targets/service.ts';
