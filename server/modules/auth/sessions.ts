import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Db } from '../../db/index.ts';
import { credentials } from '../../db/schema/index.ts';

/** Firebase keeps its own sessions, so one revoked row stands for them all. No token hashes to this. */
const firebaseSessions = (userId: string) => `firebase:${userId}`;

/** Ends a person's sessions and sign-in links. API tokens stay: an admin can see those, and revoke each one. */
export async function endSessions(tx: Db, now: Date, userId: string) {
  const revoked_at = now.toISOString();
  await tx
    .update(credentials)
    .set({ revoked_at })
    .where(
      and(
        eq(credentials.user_id, userId),
        inArray(credentials.kind, ['link', 'session', 'demo']),
        isNull(credentials.revoked_at),
      ),
    );
  await tx
    .insert(credentials)
    .values({
      user_id: userId,
      kind: 'session',
      hash: firebaseSessions(userId),
      created_at: revoked_at,
      revoked_at,
    })
    .onConflictDoUpdate({ target: credentials.hash, set: { revoked_at } });
}

/** Whether a Firebase session that began at this time, in whole seconds, has been ended since. */
export async function hasFirebaseSessionEnded(db: Db, userId: string, signedInAt: number) {
  const [ended] = await db
    .select({ at: credentials.revoked_at })
    .from(credentials)
    .where(eq(credentials.hash, firebaseSessions(userId)));
  return !!ended?.at && signedInAt < Math.floor(Date.parse(ended.at) / 1000);
}
