export { joinByInvitation, requireOpenInvitation } from './join.ts';
export { createInvitation } from './service.ts';
