import type { Http } from './http.ts';

export const modelCommands = (http: Http) => ({
  async installModel(file: File) {
    const body = new FormData();
    body.append('file', file, file.name);
    await (await http('POST', '/admin/model/file', { body })).arrayBuffer();
  },
});
