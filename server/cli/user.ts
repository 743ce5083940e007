import { Command, Option } from 'commander';
import type { Role } from '#contract/roles';
import { dataOption, withData } from './connect.ts';

const add = new Command('add')
  .description('add a member of staff and print a sign-in link; for one who exists, print a new link')
  .argument('<EMAIL>')
  .addOption(
    new Option('--role <ROLE>', 'a qa starts as an available reviewer')
      .choices(['admin', 'qa', 'human_agent', 'qa_admin'])
      .makeOptionMandatory(),
  )
  .addOption(dataOption())
  .action(async (given: string, options: { role: Role; data?: string }) => {
    const { role } = options;
    const { email, url, isNew, isLink } = await withData(
      options,
      (run) => run('addStaff', { email: given, role }),
      { mayCreate: true },
    );
    const how = isLink ? 'This link signs them in once, within 7 days:' : 'They sign in through Firebase at:';
    console.error(`${isNew ? `Added ${email} as ${role}.` : `${email} is already ${role}.`} ${how}`);
    console.log(url);
  });

export const userCommand = new Command('user').description('manage staff').addCommand(add);
