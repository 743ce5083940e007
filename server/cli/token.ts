import { Command, Option } from 'commander';
import { tokenScopes, type TokenScope } from '#contract/roles';
import { dataOption, withData } from './connect.ts';

export const tokenCommand = new Command('token')
  .description('print an API token that acts as a user')
  .argument('<EMAIL>')
  .option('--name <NAME>', 'what the list of tokens calls it', 'Command line')
  .addOption(new Option('--scope <SCOPE>', 'what it may do').choices(tokenScopes).default('full'))
  .addOption(dataOption())
  .action(async (email: string, options: { name: string; scope: TokenScope; data?: string }) => {
    const { name, scope } = options;
    console.log(await withData(options, (run) => run('makeToken', { email, name, scope })));
  });
