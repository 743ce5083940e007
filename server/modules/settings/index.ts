export { minorUnits } from './money.ts';
export { readPolicy, writePolicy } from './policy.ts';
export { readSetting, settingOnce, writeSetting } from './store.ts';
