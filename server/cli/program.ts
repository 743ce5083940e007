import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { packageRoot } from '../files/packagePaths.ts';
import { backupCommand } from './backup.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { restoreCommand } from './restore.ts';
import { serveCommand } from './serve.ts';
import { tokenCommand } from './token.ts';
import { userCommand } from './user.ts';
import { verifyCommand } from './verify.ts';

const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as {
  version: string;
};

export const program = new Command('earshot')
  .description('A review console for sound-recording collection.')
  .version(version);
for (const command of [
  serveCommand,
  userCommand,
  tokenCommand,
  importCommand,
  exportCommand,
  backupCommand,
  restoreCommand,
  verifyCommand,
])
  program.addCommand(command);
