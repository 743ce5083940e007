import { eq } from 'drizzle-orm';
import { inIds, singleRow, type Db } from '../../db/index.ts';
import { files, submissionDetails, type FileRow } from '../../db/schema/index.ts';

export const filesOf = (db: Db, submissionIds: string[]) =>
  db.select().from(files).where(inIds(files.submission_id, submissionIds)).orderBy(files.position);

export async function durationOf(db: Db, submissionId: string) {
  const { submission_id, duration_s } = submissionDetails;
  return singleRow(
    await db.select({ duration_s }).from(submissionDetails).where(eq(submission_id, submissionId)),
  ).duration_s;
}

export const originalOf = (stored: FileRow[]) => stored.find((file) => file.kind === 'original');
