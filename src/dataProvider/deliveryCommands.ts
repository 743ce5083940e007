import { fileNameOf } from './fileName.ts';
import type { Http } from './http.ts';

const pathOf = (id: string, rest: string) => `/admin/deliveries/${encodeURIComponent(id)}/${rest}`;

export const deliveryCommands = (http: Http) => ({
  /** Sends a part of a delivery's batch, or the manifest that goes beside it. */
  async sendDeliveryFile(id: string, which: number | 'manifest', file: File) {
    const body = new FormData();
    body.append('file', file);
    await (
      await http('PUT', pathOf(id, which === 'manifest' ? which : `parts/${which}`), { body })
    ).arrayBuffer();
  },

  async statement(id: string) {
    const response = await http('GET', pathOf(id, 'statement'));
    return {
      name: fileNameOf(response.headers.get('content-disposition')) ?? 'statement.csv',
      blob: await response.blob(),
    };
  },
});
