import { onTestFinished } from 'vitest';
import { freshBackend } from './backends.ts';
import { earshot, serve } from './cli.ts';
import { client } from './client.ts';

/** A place for data, with the built command pointed at it. It is removed when the test ends. */
export async function installation(options, extraEnv) {
  const backend = await freshBackend(options);
  const env = { ...backend.env, EARSHOT_LOG_LEVEL: 'warn', ...extraEnv };
  const data = ['--data', backend.data];
  const servers = [];
  onTestFinished(async () => {
    for (const server of servers) await server.stop('SIGKILL');
    await backend.remove();
  });
  return {
    ...backend,
    env,
    run: (...args) => earshot([...args, ...data], env),
    async serve() {
      servers.push(await serve(data, env));
      return servers.at(-1);
    },
    /** Adds an admin, and gives their API client. */
    async admin(server) {
      await this.run('user', 'add', 'admin@example.com', '--role', 'admin');
      return client(server.url, (await this.run('token', 'admin@example.com')).stdout.trim());
    },
  };
}
