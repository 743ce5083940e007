export { mutesOf, regionsOf, type LabelledRegion } from './queries.ts';
export { eraseRegions, replaceRegions } from './store.ts';
