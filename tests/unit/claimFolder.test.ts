import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claimFolder } from '../../server/cli/connect.ts';
import { dataPaths, lockFolder } from '../../server/files/dataFolder.ts';

/** A folder that someone else has locked, with the file of a server whose port is closed. */
async function lockedBesideDeadServer() {
  const data = mkdtempSync(path.join(tmpdir(), 'earshot-claim-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const server = { port: listener.address().port, secret: 'old', address: 'http://127.0.0.1' };
  await once(listener.close(), 'close');
  const unlock = lockFolder(data);
  writeFileSync(dataPaths(data).control, JSON.stringify(server));
  return { data, server, unlock };
}

test("a command that finds a dead server's file waits for its turn at the folder", async () => {
  const { data, unlock } = await lockedBesideDeadServer();
  const claiming = claimFolder({ data });
  unlock();
  const claim = await claiming;
  expect(claim).toEqual({ server: null, unlock: expect.any(Function) });
  claim.unlock();
});

test('a server that stays out of reach, as in another container, is not waited for without end', async () => {
  const { data, server, unlock } = await lockedBesideDeadServer();
  expect(await claimFolder({ data })).toEqual({ server, unlock: null });
  unlock();
});
