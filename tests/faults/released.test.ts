import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { knownMigrations } from '../../server/db/migrate.ts';
import { client } from '../support/client.ts';
import { installation } from '../support/install.ts';

// A small synthetic collection as the first release backed it up, and what that release answered about it.
// earlier-schema.zip is the same collection one migration before. None of these files may ever change.
// A restore loads the rows into their own schema and then migrates them in place.
const fixture = (name) => path.resolve(import.meta.dirname, '../fixtures/released', name);
const released = JSON.parse(readFileSync(fixture('first.json'), 'utf8'));

test('released migrations are as they were', () => {
  expect(
    knownMigrations()
      .slice(0, released.migrations.length)
      .map(({ hash }) => hash),
  ).toEqual(released.migrations);
});

test.each(['first.zip', 'earlier-schema.zip'])(
  'the data in %s opens whole, and its token still works',
  { timeout: 180_000 },
  async (backup) => {
    const site = await installation({ migrated: false });
    expect((await site.run('restore', fixture(backup))).code).toBe(0);
    const admin = client((await site.serve()).url, released.token);
    for (const [request, answer] of Object.entries(released.answers))
      expect(await admin.ok.get(request), request).toMatchObject(answer);
    const [{ id, original_name, duration_s }] = (await admin.ok.get('/submission/all')).data;
    const found = await admin.ok.get(`/submission/all?q=${original_name}&min_duration=${duration_s}`);
    expect(found.data.map((row) => row.id)).toContain(id);
    for (const { facts } of (await admin.ok.get('/admin/events?type=rejected')).data)
      expect(facts.reason).toBeTypeOf('string');
    expect((await site.run('verify')).code).toBe(0);
  },
);
