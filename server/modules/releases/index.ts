export { checkFile, type Finding } from './checkFile.ts';
export { compare } from './compare.ts';
export { releaseExportOf, saveRelease, streamRelease, zipNameOf } from './files/deliver.ts';
export { eraseCredits, withdrawFromReleases } from './forget.ts';
export { createRelease, makeWaitingRelease } from './make.ts';
export { listLeftOut, listReleases, releasesHolding } from './queries.ts';
export { getReadyRelease } from './store.ts';
