import { rmSync } from 'node:fs';
import { earshot, serve } from '../../support/cli.ts';
import { client } from '../../support/client.ts';
import { migratedFolder } from '../../support/template.ts';

const unique = () => crypto.randomUUID().slice(0, 8);

/**
 * The production build over an empty collection, signing in by link. Tests share one, and keep out of each
 * other's way by making their own reviewers and categories.
 */
export async function startServer(env = {}) {
  const data = await migratedFolder();
  const { url, stop } = await serve(['--data', data], {
    EARSHOT_SIGN_INS_PER_MINUTE: '10000',
    EARSHOT_LOG_LEVEL: 'warn',
    ...env,
  });

  async function redeem(link) {
    const { token } = await client(url).ok.post('/auth/redeem', { link: /#link=(\S+)/.exec(link)[1] });
    const api = client(url, token);
    const { id, email } = await api.ok.post('/auth/sync');
    return { ...api, id, email, url };
  }
  const admin = await redeem(
    (await earshot(['user', 'add', 'admin@example.com', '--role', 'admin', '--data', data])).stdout,
  );
  const linkFor = async (user) => (await admin.ok.post(`/admin/users/${user.id}/sign-in-link`)).url;

  return {
    url,
    data,
    /** An API client with a session, as `addUser` gives: pass either to `open`. */
    admin,
    linkFor,
    /** Anyone but an admin starts as an available reviewer. */
    async addUser(role, email = `${role}-${unique()}@example.com`) {
      const user = await admin.ok.post('/admin/users', { email, role });
      if (role !== 'admin') await admin.ok.post(`/admin/users/${user.id}/promote-to-reviewer`);
      return redeem(await linkFor(user));
    },
    addCategory: (fields = {}) => admin.ok.post('/category', { name: `Sounds ${unique()}`, ...fields }),
    /** Uploads short clips, assigns them if `to` is given, and gives their ids. */
    async clips(count, { to, ...fields } = {}) {
      const ids = [];
      while (ids.length < count) ids.push((await admin.ok.upload(fields)).id);
      if (to) await admin.ok.assign(ids, to);
      return ids;
    },
    async close() {
      await stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
