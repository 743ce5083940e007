import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const rootFrom = (folder: string): string =>
  existsSync(join(folder, 'package.json')) ? folder : rootFrom(dirname(folder));

/** The same folder whether this runs from the source or from dist/. */
export const packageRoot = rootFrom(dirname(fileURLToPath(import.meta.url)));
export const consoleFolder = join(packageRoot, 'dist/console');
export const migrationsFolder = join(packageRoot, 'server/db/migrations');
