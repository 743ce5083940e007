export { addTarget, targetsOf } from './service.ts';
