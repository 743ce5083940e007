import { sql } from 'drizzle-orm';

/**
 * Whether the review `r` stands, and was made by a person who listened to that one recording. A client that does not
 * report how much was heard is believed. When an admin moves a decided recording, its review is copied into the new
 * category, in which nobody has heard it.
 */
export const decidedByListeningSql = sql`(r.revoked_at is null and r.method = 'single' and r.listened_ms is distinct from 0
  and (r.corrects is null or not exists (
    select from reviews original where original.submission_id = r.submission_id and original.revoked_at is not null
      and original.reviewed_at = r.reviewed_at and original.category_id <> r.category_id)))`;
