import { dirname, join } from 'node:path';

const parent = join(import.meta.dirname, '../..');

/** This is the same folder whether the server runs from its source or from dist/. */
export const packageRoot = import.meta.url.endsWith('.ts') ? parent : dirname(parent);
export const consoleFolder = join(packageRoot, 'dist/console');
export const contributorPageFolder = join(packageRoot, 'dist/contribute');
export const migrationsFolder = join(packageRoot, 'server/db/migrations');
