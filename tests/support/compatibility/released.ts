import { readFileSync } from 'node:fs';
import path from 'node:path';

const read = (name) =>
  JSON.parse(readFileSync(path.resolve(import.meta.dirname, '../../fixtures/released', name), 'utf8'));

// What the first release served as /api/v1/openapi.json, and `describeCommands` of its program. Neither may change.
export const releasedRoutes = () => read('first-openapi.json');
export const releasedCommands = () => read('first-commands.json');
