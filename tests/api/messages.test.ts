import { expect, test } from 'vitest';
import * as api from '#contract/api';
import { useApp } from '../support/useApp.ts';

const app = useApp();

test.each([
  [{ name: ' ' }, 'name', 'Name is required.'],
  [{ name: 'x'.repeat(101) }, 'name', 'Name must be at most 100 characters long.'],
  [{ name: 'A', target: 1.5 }, 'target', 'Target must be a whole number.'],
  [{ name: 'A', parent_id: 'dog' }, 'parent_id', 'Parent id must be an id (a UUID).'],
])('a bad field is named in plain words: %#', async (body, field, msg) => {
  expect((await app.admin.post('/category', body)).body.detail).toEqual([{ loc: ['body', field], msg }]);
});

test("whatever is wrong with a request, the answer is a sentence without the validator's own words", async () => {
  const everyField = (schema, value) =>
    Object.fromEntries(Object.keys(schema?.shape ?? {}).map((name) => [name, value]));
  const messages = new Set();
  for (const { method, path, access, query, body } of Object.values(api)) {
    if (!access || !(query ?? body)) continue;
    for (const value of [-1.5, [{}], 'x'.repeat(300)]) {
      const url = `${path.replace(/:\w+/g, crypto.randomUUID())}?${new URLSearchParams(everyField(query, value))}`;
      const answer = await app.admin.send(method, url, body && everyField(body, value));
      if (answer.status === 422) for (const { msg } of answer.body.detail) messages.add(msg);
    }
  }
  expect(messages.size).toBeGreaterThan(100);
  const isRaw = (msg) =>
    !/^[A-Z].*\.$/.test(msg) || /expected(?! count| outcome)|received|invalid|too (small|big)/i.test(msg);
  expect([...messages].filter(isRaw)).toEqual([]);
});
