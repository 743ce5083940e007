import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

test("the image's health check asks the port that EARSHOT_PORT names", async () => {
  const asked = [];
  const server = createServer(({ url }, response) => response.end(String(asked.push(url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const [, ...args] = JSON.parse(/^HEALTHCHECK .* CMD (.*)$/m.exec(read('Dockerfile'))[1]);
  await promisify(execFile)(process.execPath, args, { env: { EARSHOT_PORT: String(server.address().port) } });
  expect(asked).toEqual(['/readyz']);
});

test.each([
  [undefined, '4180'],
  ['5000', '5000'],
])('with EARSHOT_PORT=%s in .env, compose publishes the port that the server listens on', (given, port) => {
  const compose = read('compose.yaml').replace(
    /\$\{EARSHOT_PORT:-(\d+)\}/g,
    (_, fallback) => given ?? fallback,
  );
  expect(compose).toContain(`EARSHOT_PORT: ${port}\n`);
  expect(compose).toContain(`'127.0.0.1:${port}:${port}'`);
});
