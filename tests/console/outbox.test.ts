import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { createEntryStore, newId } from '../../src/resources/outbox/entries.ts';
import { Outbox } from '../../src/resources/outbox/Outbox.ts';

beforeEach(() => localStorage.clear());

const outboxOf = (user, send) => new Outbox(createEntryStore(localStorage, user), send);
const decision = (clip, notes = '') => ({
  submission_id: clip,
  category: 'Knock',
  verdict: { decision: 'approve', notes },
});
const failure = (status, message = '') => Object.assign(new Error(message), { status });
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** The server's rules: a known id changes nothing, and a clip has one standing decision. */
function modelServer() {
  const known = new Set();
  const standing = new Map();
  function apply({ kind, id, submission_id }) {
    if (kind === 'undo') {
      if (!known.has(id)) return failure(404);
      if (standing.get(submission_id) === id) standing.delete(submission_id);
    } else if (!known.has(id)) {
      if (standing.has(submission_id)) return failure(409);
      known.add(id);
      standing.set(submission_id, id);
    }
  }
  return { standing, apply };
}

const tab = fc.nat(1);
const fate = fc.constantFrom('answered', 'answered', 'answer lost', 'arrives late', 0, 401, 429, 500, 503);
const step = fc.oneof(
  fc.record({ act: fc.constant('decide or undo'), tab, clip: fc.constantFrom('a', 'b', 'c') }),
  fc.record({ act: fc.constant('flush'), tab }),
  fc.record({ act: fc.constant('network'), pick: fc.nat(), fate }),
  fc.record({ act: fc.constant('network'), pick: fc.nat(), fate }),
  fc.record({ act: fc.constantFrom('reload', 'straggler'), tab }),
);

test('through two tabs, reloads and any failure, the server ends with just what the reviewer meant', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 50 }), async (steps) => {
      localStorage.clear();
      const server = modelServer();
      const meant = new Map();
      const late = [];
      let flying = [];
      const open = (from) =>
        outboxOf(
          'me',
          (entry) => new Promise((resolve, reject) => flying.push({ from, entry, resolve, reject })),
        );
      const tabs = [open(0), open(1)];

      for (const { act, tab, clip, pick, fate } of steps) {
        if (act === 'flush') void tabs[tab].flush();
        else if (act === 'straggler' && late.length) server.apply(late.pop());
        else if (act === 'reload') {
          late.push(...flying.filter(({ from }) => from === tab).map(({ entry }) => entry));
          flying = flying.filter(({ from }) => from !== tab);
          tabs[tab] = open(tab);
        } else if (act === 'network' && flying.length) {
          const [{ entry, resolve, reject }] = flying.splice(pick % flying.length, 1);
          if (fate === 'arrives late') late.push(entry);
          const refusal = ['answered', 'answer lost'].includes(fate) && server.apply(entry);
          if (fate !== 'answered') reject(failure(Number(fate) || 0));
          else if (refusal) reject(refusal);
          else resolve();
          for (let turn = 0; turn < 10; turn++) await Promise.resolve();
        } else if (meant.has(clip)) {
          tabs[tab].undo(meant.get(clip));
          meant.delete(clip);
        } else if (clip) {
          tabs[tab].decide(decision(clip));
          meant.set(clip, tabs[tab].getState().entries.at(-1));
        }

        // It never lies: what is not on the server is still counted.
        const { unsent } = open().getState();
        for (const [name, { id }] of meant)
          expect(server.standing.get(name) === id || unsent.some((entry) => entry.id === id)).toBe(true);
      }

      const last = outboxOf('me', async (entry) => {
        const refusal = server.apply(entry);
        if (refusal) throw refusal;
      });
      await last.flush();
      for (const entry of [...late, ...flying.map(({ entry }) => entry)]) server.apply(entry);
      expect(last.getState().entries).toEqual([]);
      expect(server.standing).toEqual(new Map([...meant].map(([name, { id }]) => [name, id])));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('a refused decision is kept with its cause and notes, is not sent again, and holds nothing up', async () => {
  const sent = [];
  const send = async ({ submission_id }) => {
    sent.push(submission_id);
    if (submission_id === 'a') throw failure(409, 'Already decided.');
    if (submission_id === 'b') throw failure(500);
  };
  const outbox = outboxOf('me', send);
  for (const clip of 'abc') outbox.decide(decision(clip, `on ${clip}`));
  await outbox.flush();
  expect(outbox.getState()).toMatchObject({ stalled: true, unsent: [{ submission_id: 'b' }] });

  const reloaded = outboxOf('me', send);
  await reloaded.flush();
  expect(sent).toEqual(['a', 'b', 'c', 'b']);
  const { refused, unsent } = reloaded.getState();
  expect(refused).toMatchObject([{ refusal: { message: 'Already decided.' }, verdict: { notes: 'on a' } }]);
  reloaded.dismiss(refused[0]);
  reloaded.dismiss(unsent[0]);
  expect(reloaded.getState().entries).toEqual(unsent);
});

test('undoing a decision that is then refused leaves nothing behind', async () => {
  const outbox = outboxOf('me', ({ kind }) => Promise.reject(failure(kind === 'undo' ? 404 : 422)));
  outbox.decide(decision('a'));
  outbox.undo(outbox.getState().entries[0]);
  await outbox.flush();
  expect(localStorage).toHaveLength(0);
});

test("another user's entries and damaged ones are neither shown nor sent", async () => {
  outboxOf('me', settle).decide(decision('a'));
  localStorage.setItem('earshot.outbox.you.decide.1', '{"cut');
  const yours = outboxOf('you', settle);
  expect(yours.getState().entries).toEqual([]);
  await yours.flush();
  expect(outboxOf('me', settle).getState().unsent).toHaveLength(1);
});

test('ids are distinct version 4 UUIDs', () => {
  const ids = Array.from({ length: 200 }, newId);
  expect(new Set(ids).size).toBe(200);
  for (const id of ids)
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
});
