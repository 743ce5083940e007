/** Names and licences are users' text, and stay text in Markdown. */
export const markdownText = (value: string | number) =>
  String(value)
    .replace(/\s+/g, ' ')
    .replace(/[\\|`*_<>[\]&!]/g, '\\$&');

/** Every cell is escaped with `markdownText`. */
export const markdownTable = (head: string[], body: (string | number)[][]) =>
  [head, head.map(() => '---'), ...body].map((row) => `| ${row.map(markdownText).join(' | ')} |`).join('\n');
