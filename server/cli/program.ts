import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Command } from 'commander';
import { packageRoot } from '../files/packagePaths.ts';
import { backupCommand } from './backup.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { modelCommand } from './model.ts';
import { releaseCommand } from './release/index.ts';
import { restoreCommand } from './restore.ts';
import { scoresCommand } from './scores.ts';
import { serveCommand } from './serve.ts';
import { tokenCommand } from './token.ts';
import { userCommand } from './user.ts';
import { verifyCommand } from './verify.ts';

const { version } = createRequire(import.meta.url)(join(packageRoot, 'package.json')) as { version: string };

export const program = new Command('earshot')
  .description('A review console for sound-recording collection.')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(userCommand)
  .addCommand(tokenCommand)
  .addCommand(importCommand)
  .addCommand(modelCommand)
  .addCommand(scoresCommand)
  .addCommand(exportCommand)
  .addCommand(releaseCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(verifyCommand);
