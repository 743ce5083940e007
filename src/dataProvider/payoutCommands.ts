import type { Api } from './api.ts';
import { fileNameOf } from './fileName.ts';
import type { Http } from './http.ts';

export const payoutCommands = (http: Http, api: Api) => ({
  retryPayout: (id: string) => api('POST /admin/payout/:id/retry', { params: { id } }),

  async payoutFile(id: string, decimal: 'point' | 'comma') {
    const response = await http('GET', `/admin/payout/files/${encodeURIComponent(id)}/download`, {
      query: { decimal },
    });
    return {
      name: fileNameOf(response.headers.get('content-disposition')) ?? 'payouts.csv',
      blob: await response.blob(),
    };
  },
});
