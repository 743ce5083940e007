import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { omit } from 'es-toolkit';
import { unzip } from './zip.ts';

/** Makes a release as the command does, and gives it with what was left out. */
export const release = (app, name, choices = {}, filter = {}) =>
  app.run('createRelease', { release: { name, ...choices }, filter, zone: 'UTC' });

/** A release's files by path, as the API gives them. */
export const download = async (api, name, since) =>
  unzip(await api.ok.get(`/admin/releases/${name}/download${since ? `?since=${since}` : ''}`));

export function filesIn(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((file) => [path.relative(folder, file), readFileSync(file)]));
}

/** Every line of every side's metadata, with its `side` and the `path` of its audio. */
export const rowsOf = (files) =>
  Object.entries(files)
    .filter(([name]) => name.endsWith('/metadata.jsonl'))
    .flatMap(([name, lines]) => {
      const [side] = name.split('/');
      const rows = String(lines)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      return rows.map((row) => ({ ...row, side, path: `${side}/${row.file_name}` }));
    });

/** Does what the manual tells the receiver of a `--since` export to do. */
export function applyUpdate(held, { 'DELETE.txt': deletions, ...update }) {
  return omit({ ...held, ...update }, String(deletions).split('\n'));
}
