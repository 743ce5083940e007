import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { PlannedRow, PlanOptions } from '../../../server/manifests/plan.ts';
import { withFolder } from '../../../server/manifests/openFolder.ts';
import { planCommand } from '../../../server/manifests/planImport.ts';

export async function planOf(dir: string, options: PlanOptions = {}) {
  const notes = new Set<string>();
  const context = { ...options, notes };
  const { rows } = await withFolder(dir, context, (folder) => planCommand(folder, context));
  return { rows, notes: [...notes] };
}

/** A folder named clips that holds empty `files` and `contents`, and is removed after the test. */
export function clips(files = ['a.wav', 'b.wav', 'c.wav'], contents: Record<string, string> = {}) {
  const base = mkdtempSync(join(tmpdir(), 'earshot-import-'));
  onTestFinished(() => rmSync(base, { recursive: true }));
  const dir = join(base, 'clips');
  for (const file of [...files, ...Object.keys(contents)]) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), contents[file] ?? '');
  }
  const plan = (content: string | Uint8Array, options: PlanOptions = {}) => {
    const manifest = join(base, 'manifest');
    writeFileSync(manifest, content);
    return planOf(dir, { manifest, ...options });
  };
  const read = async (content: string | Uint8Array, options?: PlanOptions) =>
    (await plan(content, options)).rows.map(outcome);
  return { base, dir, plan, read };
}

export const outcome = (row: PlannedRow) => [row.line, row.file, 'error' in row ? row.error : row.fields];
