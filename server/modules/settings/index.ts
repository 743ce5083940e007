export { readPolicy, writePolicy } from './policy.ts';
export { readSetting, writeSetting, writeSettingOnce } from './store.ts';
