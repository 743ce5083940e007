import { UploadFields } from '#contract/api';
import type { Inspection } from '../../audio/index.ts';
import type { Db } from '../../db/index.ts';
import type { SubmissionRow } from '../../db/schema/index.ts';
import type { TempFile } from '../../files/tempFiles.ts';

type NamedFile = TempFile & { name: string };

export interface Upload {
  audio: NamedFile;
  images: NamedFile[];
  fields: UploadFields;
  /** A dry run checks everything and stores nothing. */
  dryRun?: boolean;
  /** Replaces the usual idempotency key. Two uploads with the same key are the same submission. */
  key?: string;
  /** Further columns for its row of `submissions`, which no sender can set through `fields`. */
  columns?: Partial<SubmissionRow>;
  /** Sees the measurements before anything is stored, and may throw a refusal. */
  screen?(inspection: Inspection): void | Promise<void>;
  /** Runs in the transaction that inserts the submission, and may throw a refusal. */
  onInsert?(tx: Db, id: string, inspection: Inspection): Promise<void>;
}

export type Receipt = (
  | { outcome: 'added' | 'present' | 'withdrawn'; id: string }
  | { outcome: 'would_add'; id?: undefined; newCategory: boolean }
) & {
  /** Where the category is new, this is an existing one that may have been meant. */
  similarCategory?: string;
};
