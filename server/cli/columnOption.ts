import { InvalidArgumentError, Option } from 'commander';

/** The repeatable `--column FIELD=HEADER` of a command that reads a table with these fields. */
export const columnOption = (fields: readonly string[], example: string) =>
  new Option(
    '--column <FIELD=HEADER>',
    `read a field from this column, as in ${example}; repeatable`,
  ).argParser((argument, chosen: Record<string, string> | undefined) => {
    const [, field = '', header = ''] = /^(\w+)=(.*)$/s.exec(argument) ?? [];
    if (!fields.includes(field))
      throw new InvalidArgumentError(`Write FIELD=HEADER, where FIELD is one of ${fields.join(', ')}.`);
    return { ...chosen, [field]: header };
  });
