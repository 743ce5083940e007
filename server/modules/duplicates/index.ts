export { forgetSounds } from './forget.ts';
export { duplicatesOf, findDuplicates, rememberSound } from './service.ts';
