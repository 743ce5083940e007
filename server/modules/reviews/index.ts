export { decide } from './decide.ts';
export { loadDetails, readSubmission } from './details.ts';
export { eraseNotes } from './recordDecisions.ts';
export { rejectAll } from './rejectAll.ts';
export { reopen } from './undo.ts';
