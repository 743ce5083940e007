// Installs what is missing and, given `build`, builds what is out of date. It needs nothing but Node.
import { existsSync, readFileSync } from 'node:fs';
import { run } from './project.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

const missing = Object.entries(read('package-lock.json').packages).some(
  ([folder, { version, optional, devOptional }]) => {
    if (!folder || optional || devOptional) return false;
    return !existsSync(`${folder}/package.json`) || read(`${folder}/package.json`).version !== version;
  },
);

if (missing) run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
if (process.argv[2] === 'build') await import('./build.js');
