const REWORDINGS: [RegExp, string][] = [
  [/ See --dry-run\./, ''],
  [/ To use one of .*, pass --column category=HEADER\.$/, ''],
  [/pass --date-order( [dmy|]+\b)?/, 'choose the order of dates under More options'],
  [/--date-order ([dmy]{3})/, 'the order of dates ($1)'],
  [
    /(Check|Name it file, or choose it with) --column file=.*?\. It starts/,
    'Give that column a name of its own. It starts',
  ],
  [/name its encoding with --encoding, such as .*\.$/, 'choose its encoding under More options.'],
  [/pass --zip-encoding, such as .*\.$/, 'choose their encoding under More options.'],
];

/** The manifest reader's advice names the flags of `earshot import`. This names the console's choices instead. */
export const forTheConsole = (message: string) =>
  REWORDINGS.reduce((text, [flag, words]) => text.replace(flag, words), message);

/** Once the import has begun there is no choice left to make, and a row's problem goes to the company in its statement. */
export const withoutChoices = (message: string) =>
  message.replace(/, or (choose the order of dates under More options|pass --date-order [dmy|]+)/, '');
