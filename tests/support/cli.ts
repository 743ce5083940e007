import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

const bin = path.resolve(import.meta.dirname, '../../bin/earshot.js');

// The developer's own settings must not reach the product under test.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(EARSHOT_|FIREBASE_|S3_|AWS_|PAYPAL_|DATABASE_URL$)/.test(name),
  ),
);

/** No test may fetch the model from its real address. `fetch` refuses this port without connecting to it. */
export const noModelSource = { EARSHOT_MODEL_URL: 'http://127.0.0.1:9/model' };

/** Starts the built command. `done` resolves to `{ code, stdout, stderr }`. */
export function launch(args, env = {}) {
  // See nodeFlags.ts.
  const nodeFlags = (env.TEST_NODE_FLAGS ?? process.env.TEST_NODE_FLAGS ?? '').split(' ').filter(Boolean);
  const child = spawn(process.execPath, [...nodeFlags, bin, ...args], {
    env: { ...inherited, AWS_EC2_METADATA_DISABLED: 'true', ...noModelSource, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return { child, output, done: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

export const earshot = (args, env) => launch(args, env).done;

/** Runs `earshot serve` with these flags, on a free port unless they name one, and waits until it answers. */
export async function serve(args, env) {
  const { child, output, done } = launch(
    ['serve', ...(args.includes('--port') ? [] : ['--port', '0']), ...args],
    env,
  );
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const [, address] = /(http:\/\/[\w.]+:\d+)\)?\n/.exec(output.stdout) ?? [];
      if (address) resolve(address);
    });
    done.then(({ code, stderr }) => reject(new Error(`earshot serve ended with ${code}: ${stderr}`)), reject);
  });
  return {
    url,
    output,
    child,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return done;
    },
  };
}
