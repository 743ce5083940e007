export { abandonSpotCheck } from './abandon.ts';
export { acceptSpotCheck } from './accept.ts';
export { readSpotCheck } from './queries.ts';
export { startSpotCheck } from './start.ts';
