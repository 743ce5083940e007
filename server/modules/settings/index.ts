export { readSetting, settingOnce, writeSetting } from './queries.ts';
