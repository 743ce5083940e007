import { UploadFields } from '#contract/api';
import type { TempFile } from '../../files/tempFiles.ts';

type NamedFile = TempFile & { name: string };

export interface Upload {
  audio: NamedFile;
  images: NamedFile[];
  fields: UploadFields;
  /** A dry run checks everything and stores nothing. */
  dryRun?: boolean;
}

export type Receipt = (
  | { outcome: 'added' | 'present' | 'withdrawn'; id: string }
  | { outcome: 'would_add'; id?: undefined; newCategory: boolean }
) & {
  /** Where the category is new, this is an existing one that may have been meant. */
  similarCategory?: string;
};
