export { requireKnownReason, requireUsableReason } from './queries.ts';
export { addReason } from './service.ts';
