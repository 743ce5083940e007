/** Each command of a commander program by its full name, with its arguments and flags, as plain data. */
export function describeCommands(command, parents = []) {
  const path = [...parents, command.name()];
  const own = {
    arguments: command.registeredArguments.map((argument) => ({
      name: argument.name(),
      required: argument.required,
      choices: argument.argChoices ?? null,
    })),
    flags: Object.fromEntries(
      command.options.flatMap((option) =>
        [option.long, option.short].filter(Boolean).map((name) => [
          name,
          {
            value: option.required ? 'required' : option.optional ? 'optional' : 'none',
            required: option.mandatory,
            choices: option.argChoices ?? null,
            default: option.defaultValue ?? null,
          },
        ]),
      ),
    ),
  };
  return Object.assign(
    { [path.join(' ')]: own },
    ...command.commands.map((each) => describeCommands(each, path)),
  );
}

function* stricterInput(name, before, now) {
  if (now.required && !before?.required) yield `${name} is now required`;
  if (!before || !now.choices) return;
  if (!before.choices) yield `${name} now takes only ${now.choices.join(', ')}`;
  for (const choice of before.choices ?? [])
    if (!now.choices.includes(choice)) yield `${name} no longer takes ${choice}`;
}

function* commandBreaks(before, now) {
  if (!now) return yield 'the command is gone';
  for (const { name } of before.arguments.slice(now.arguments.length)) yield `argument ${name} is gone`;
  for (const [index, argument] of now.arguments.entries())
    yield* stricterInput(`argument ${argument.name}`, before.arguments[index], argument);
  for (const name of Object.keys(before.flags)) if (!now.flags[name]) yield `${name} is gone`;
  for (const [name, flag] of Object.entries(now.flags)) {
    const old = before.flags[name];
    yield* stricterInput(name, old, flag);
    if (old && flag.value !== old.value && flag.value !== 'optional')
      yield `${name} now takes ${flag.value === 'none' ? 'no' : 'a'} value`;
    if (old && old.default !== null && flag.default !== old.default) yield `${name} has another default`;
  }
}

/** A sentence for each way in which a command line that worked with `released` could fail with `current`. */
export const breakingCommandChanges = (released, current) =>
  Object.entries(released).flatMap(([name, before]) =>
    [...commandBreaks(before, current[name])].map((problem) => `${name}: ${problem}`),
  );
