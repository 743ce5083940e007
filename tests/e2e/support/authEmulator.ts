import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';

export const firebaseTools = process.env.EARSHOT_FIREBASE_TOOLS;

/** Firebase's tools never look for a `demo-` project online. */
export const projectId = 'demo-earshot';

async function freeAddresses(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const addresses = servers.map((server) => ({ host: '127.0.0.1', port: server.address().port }));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return addresses;
}

export async function startAuthEmulator() {
  const folder = mkdtempSync(path.join(tmpdir(), 'earshot-auth-'));
  const [auth, hub, logging] = await freeAddresses(3);
  const emulators = { auth, hub, logging, ui: { enabled: false } };
  writeFileSync(path.join(folder, 'firebase.json'), JSON.stringify({ emulators }));
  const child = spawn(
    process.execPath,
    [firebaseTools, 'emulators:start', '--only', 'auth', '--project', projectId],
    {
      cwd: folder,
      // None of the developer's own logins, no update check, and the editor hook aimed at the emulator itself.
      env: {
        PATH: process.env.PATH,
        HOME: folder,
        TMPDIR: folder,
        CI: '1',
        NO_UPDATE_NOTIFIER: '1',
        VSCODE_WEBHOOK_PORT: String(auth.port),
      },
    },
  );
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));

  async function close() {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  for (let tries = 0; !output.includes('All emulators ready'); tries++) {
    if (child.exitCode !== null || tries > 1000) {
      await close();
      throw new Error(`The Auth emulator did not start:\n${output}`);
    }
    await setTimeout(100);
  }

  const host = `${auth.host}:${auth.port}`;
  return {
    host,
    close,
    /** Calls the accounts API as the project's owner, which is the emulator's documented token. */
    async accounts(action, body) {
      const response = await fetch(
        `http://${host}/identitytoolkit.googleapis.com/v1/projects/${projectId}/accounts${action}`,
        {
          method: 'POST',
          headers: { authorization: 'Bearer owner', 'content-type': 'application/json' },
          body: JSON.stringify(body),
        },
      );
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
  };
}
