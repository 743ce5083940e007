import { limits } from '#contract/constants';
import type { Api } from './api.ts';
import type { Backend } from './backend.ts';

export const userCommands = (api: Api, backend: Backend) => ({
  /** Another server has no filter by email, so its list is read until the address turns up. */
  async findUser(address: string) {
    const email = address.toLowerCase();
    const filter = backend.has('earshot') ? { email } : {};
    for (let skip = 0; ;) {
      const query = { ...filter, skip, limit: limits.pageRows };
      const { data, total_count } = await api('GET /admin/users/with_stats', { query });
      const user = data.find((row) => row.email?.toLowerCase() === email);
      skip += data.length;
      if (user || !data.length || skip >= total_count) return user;
    }
  },
});
