// Builds the server, the console and the contributor's page into dist/, each only when its sources have changed.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { filesIn, fingerprint, isCurrent, run } from './project.js';

const shared = ['contract', 'package-lock.json', 'tsconfig.base.json', 'scripts/build.js'];

function build(name, value, steps, title = name) {
  const stamp = `dist/${name}/.built`;
  if (isCurrent(stamp, value)) return;
  console.log(`Building the ${title} ...`);
  steps();
  writeFileSync(stamp, value);
}

build('server', fingerprint([...shared, 'server', 'tsconfig.server.json']), () => {
  for (const folder of ['dist/server', 'dist/contract']) rmSync(folder, { recursive: true, force: true });
  run(
    'node',
    'node_modules/typescript/bin/tsc',
    '-p',
    'tsconfig.server.json',
    '--noCheck',
    '--incremental',
    'false',
    '--tsBuildInfoFile',
    'null',
  );
  // Node resolves `#contract` through the nearest package.json, so the built server gets one that names built files.
  const { type, imports } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync('dist/package.json', JSON.stringify({ type, imports }).replaceAll('.ts"', '.js"'));
});

/** Builds a page with Vite, and stores a compressed copy beside each of its files. */
function bundle(folder, config) {
  run('node', 'node_modules/vite/bin/vite.js', 'build', '--config', config, '--logLevel', 'warn');
  for (const file of filesIn(folder).filter((path) => /\.(js|css|svg|html)$/.test(path))) {
    const content = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(
      `${file}.br`,
      brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
    );
  }
}

const consoleSources = [...shared, 'src', 'public', 'index.html', 'vite.config.ts', '.env', '.env.local'];
const settings = JSON.stringify(Object.entries(process.env).filter(([name]) => name.startsWith('VITE_')));
build('console', fingerprint(consoleSources, settings), () => bundle('dist/console', 'vite.config.ts'));

const pageSources = [...shared, 'src', 'contribute.html', 'vite.contribute.config.ts'];
build(
  'contribute',
  fingerprint(pageSources),
  () => bundle('dist/contribute', 'vite.contribute.config.ts'),
  "contributor's page",
);
