import { limits } from '#contract/constants';

/** Where a recording and its images are, on disk or in an archive. */
export interface RecordingFiles {
  path: string;
  images: string[];
}

/** Calls `copy` for each of a recording's files in turn, with the most bytes that it may have. */
export async function copyEach<T>(
  files: RecordingFiles,
  copy: (path: string, maxBytes: number) => Promise<T>,
) {
  const audio = await copy(files.path, limits.audioBytes);
  const images: T[] = [];
  // One image past the limit is enough for the recording to be refused.
  for (const path of files.images.slice(0, limits.images + 1))
    images.push(await copy(path, limits.imageBytes));
  return { audio, images };
}
