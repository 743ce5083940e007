export { checkDeliveredFile, checkDeliveryName, deliver, type DeliveryCommand } from './command.ts';
export { advanceDeliveries } from './job.ts';
export { savePart } from './parts.ts';
export { startDraft } from './start.ts';
export { addDraft, giveRateToDeliveries } from './store.ts';
