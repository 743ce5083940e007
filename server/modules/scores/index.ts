export { importScoreFile } from './importScores.ts';
export { removeScores } from './removeScores.ts';
