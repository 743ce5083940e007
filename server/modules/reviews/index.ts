export { decide } from './decide.ts';
export { detailsOf, readSubmission } from './details.ts';
export { changePolicy } from './disagreements/settle.ts';
export { forgetNotes } from './recordDecisions.ts';
export { rejectAll } from './rejectAll.ts';
export { reopen } from './undo.ts';
