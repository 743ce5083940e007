export { duplicatesOf, findDuplicates, forgetSounds, rememberSound } from './service.ts';
