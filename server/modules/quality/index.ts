export { changePolicy } from './service.ts';
