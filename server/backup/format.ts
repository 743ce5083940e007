import { z } from 'zod';

// A backup is a ZIP of, in this order: manifest.json, tables/NAME/N.json.gz, files/SHA256, end.json.

export const Manifest = z.object({
  format: z.literal('earshot-backup'),
  version: z.int(),
  schema: z.int().min(1),
  created_at: z.iso.datetime(),
});
export const BACKUP_VERSION = 1;

export const Ending = z.object({
  rows: z.int(),
  files: z.int(),
  /** Submissions withdrawn while the backup ran, whose files it could no longer read. */
  withdrawn: z.array(z.guid()),
  /** Files that the storage had already lost. */
  problems: z.array(z.string()),
});
export type Ending = z.infer<typeof Ending>;
