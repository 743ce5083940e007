import { eq, sql } from 'drizzle-orm';
import { among, type Db } from '../../db/db.ts';
import { files, type FileRow } from '../../db/schema/index.ts';

export const filesOf = (db: Db, submissionIds: string[]) =>
  db.select().from(files).where(among(files.submission_id, submissionIds)).orderBy(files.position);

/** By the id of a submission or of a check. */
export const filesBehind = (db: Db, id: string) =>
  db
    .select()
    .from(files)
    .where(
      eq(files.submission_id, sql`coalesce((select submission_id from checks where id = ${id}), ${id})`),
    );

export const originalOf = (stored: FileRow[]) => stored.find((file) => file.kind === 'original');
