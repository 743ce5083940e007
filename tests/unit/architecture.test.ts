import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { getTableName, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import * as schema from '../../server/db/schema/index.ts';

const root = path.resolve(import.meta.dirname, '../..');
const read = (...parts) => readFileSync(path.join(root, ...parts), 'utf8');
const manual = read('docs/architecture.md');
const modules = readdirSync(path.join(root, 'server/modules'));

/** Each table by its name in code and in SQL, but for the rollups and the search table, which triggers write. */
const tables = Object.entries(schema)
  .filter(([, value]) => is(value, PgTable))
  .map(([variable, table]) => ({ variable, name: getTableName(table) }))
  .filter(({ name }) => !name.endsWith('_tallies') && name !== 'submission_search');

function tablesWrittenBy(module) {
  const files = readdirSync(path.join(root, 'server/modules', module), { recursive: true, encoding: 'utf8' });
  const source = files
    .filter((file) => file.endsWith('.ts'))
    .map((file) => read('server/modules', module, file))
    .join('\n');
  const isWritten = ({ variable, name }) =>
    [
      `\\.(insert|update|delete)\\(${variable}\\)`,
      `updateById\\([\\w.]+, ${variable},`,
      `(insert into|update|delete from) ${name}\\b`,
    ].some((pattern) => new RegExp(pattern).test(source));
  return tables.filter(isWritten).map(({ name }) => name);
}

/** The last cell of the module's row in the manual's table of floors. */
function tablesListedFor(module) {
  const row = manual.split('\n').find((line) => new RegExp(`^\\| \\d +\\| \`${module}\``).test(line));
  return [
    ...row
      .split('|')
      .at(-2)
      .matchAll(/`(\w+)`/g),
  ].map(([, name]) => name);
}

test('each table is written by exactly one module', () => {
  expect(modules.flatMap(tablesWrittenBy).sort()).toEqual(tables.map(({ name }) => name).sort());
});

test.each(modules)('the manual lists the tables that %s writes', (module) => {
  expect(tablesListedFor(module).sort()).toEqual(tablesWrittenBy(module).sort());
});

test('every source file that the manual links to exists', () => {
  const links = [...manual.matchAll(/\]\((\.\.\/[^)#]+)\)/g)].map(([, target]) => target);
  expect(links.length).toBeGreaterThan(10);
  for (const link of links) expect(() => read('docs', link), link).not.toThrow();
});
