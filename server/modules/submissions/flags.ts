import { flags, type Flag } from '#contract/constants';

export const flagBits = (set: readonly Flag[]) =>
  set.reduce((bits, flag) => bits | (1 << flags.indexOf(flag)), 0);
export const flagsOf = (bits: number) => flags.filter((flag) => bits & flagBits([flag]));
