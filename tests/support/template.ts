import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openEmbedded } from '../../server/db/embedded.ts';
import { knownMigrations, migrate } from '../../server/db/migrate.ts';

export const tempFolder = () => mkdtempSync(path.join(tmpdir(), 'earshot-test-'));

const schema = createHash('sha256').update(JSON.stringify(knownMigrations())).digest('hex').slice(0, 16);
const cache = path.resolve(import.meta.dirname, '../../node_modules/.cache/earshot');
const template = path.join(cache, schema);

/** The embedded database takes seconds to create, so tests copy one that is already migrated. */
export async function migratedFolder() {
  if (!existsSync(template)) {
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(path.join(cache, 'draft-'));
    const database = await openEmbedded(path.join(draft, 'db'));
    await migrate(database.db);
    await database.close();
    if (existsSync(template)) rmSync(draft, { recursive: true });
    else renameSync(draft, template);
  }
  const folder = tempFolder();
  cpSync(template, folder, { recursive: true });
  return folder;
}
