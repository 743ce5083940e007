export { readPolicy, writePolicy } from './service.ts';
