import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { relative } from 'node:path';
import { Command } from 'commander';
import { readConfig, type Flags } from '../config.ts';
import { Refusal } from '../errors.ts';
import { dataPaths, demoState, markDemo, refuseForeignFolder } from '../files/dataFolder.ts';
import { claimFolder, dataOption, refuseUnfinishedDemo } from './connect.ts';
import { stopSignal } from './terminal.ts';

function shellPath(folder: string) {
  const near = relative('.', folder);
  const path = near.startsWith('..') ? folder : near || '.';
  return /^[\w./\\:-]+$/.test(path) ? path : JSON.stringify(path);
}

async function serve(flags: Flags) {
  const config = readConfig(flags);
  const { data, demo } = config;
  if (demo) refuseForeignFolder(data);
  const { unlock, server } = await claimFolder(config);
  if (server && !config.databaseUrl)
    throw Refusal.conflict(`Earshot is already serving ${data} at ${server.address}`);

  const seed = demo && demoState(data) !== 'ready';
  if (seed) {
    console.log('Making the demo collection. This happens once, and takes about half a minute ...');
    markDemo(data, 'unfinished');
    for (const part of [dataPaths(data).database, dataPaths(data).files])
      rmSync(part, { recursive: true, force: true });
  } else refuseUnfinishedDemo(data);

  const { startServer } = await import('../runtime/start.ts');
  const { listenForCommands } = await import('./control/listener.ts');
  // Of several servers on one folder, only the one that holds its lock takes commands.
  const running = await startServer(config, {
    seed,
    listenForCommands: unlock ? listenForCommands : undefined,
  });
  const stopped = once(stopSignal(), 'abort');
  console.log(`Earshot is running at ${running.address}`);
  const where = `--data ${shellPath(data)}`;
  if (demo)
    console.log(
      `This is the demo, with synthetic data. To add your own clips: npx earshot import DIR ${where}`,
    );
  else if (!running.hasAdmin)
    console.log(
      `There is no admin yet. Add the first one: npx earshot user add you@example.com --role admin ${where}`,
    );

  await stopped;
  await running.stop();
  unlock?.();
}

export const serveCommand = new Command('serve')
  .description('serve the console and the API')
  .option('--port <N>', 'the port; 0 picks a free one (default: EARSHOT_PORT, or 4180)')
  .option('--host <H>', 'the address to listen on (default: EARSHOT_HOST, or 127.0.0.1)')
  .option(
    '--demo',
    'serve a synthetic collection that anyone on this machine can sign in to, from .earshot-demo',
  )
  .addOption(dataOption())
  .action(serve);
