export { datasetAudio, type DatasetAudio, type DatasetFormat, type StoredAudio } from './audio.ts';
export { damagedFiles } from './damage.ts';
export { DisjointSets } from './disjointSets.ts';
export {
  columnNotes,
  jsonFloat,
  jsonLine,
  jsonList,
  jsonObject,
  jsonText,
  levelColumns,
  type JsonValue,
  type Levels,
} from './jsonLines.ts';
export { markdownTable, markdownText } from './markdown.ts';
export { clipsMatching, type DatasetRequest } from './matching.ts';
export { licenseOf, pseudonymOf, stampSql, type Stamp } from './provenance.ts';
export { audioReader } from './reader.ts';
export { splitAssigner, splitNames, type Split } from './splits.ts';
export { watchWithdrawals } from './withdrawals.ts';
