export { importScoreFile } from './importScores.ts';
