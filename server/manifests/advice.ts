/** The words that tell someone how to choose another reading of their input. They depend on where they are shown. */
export interface Advice {
  /** These complete a sentence, such as "If it is text, …". */
  chooseEncoding: string;
  chooseZipEncoding: string;
  chooseDateOrder(possible?: string[]): string;
  /** These are whole sentences. */
  chooseFileColumn(chosenHeader?: string): string;
  chooseCategoryColumn?(otherHeaders: string): string;
  seeFoundFiles?: string;
}

const commandAdvice: Advice = {
  chooseEncoding: 'name its encoding with --encoding, such as utf-16le, shift_jis or windows-1251',
  chooseZipEncoding: 'pass --zip-encoding, such as shift_jis, gbk or ibm866',
  chooseDateOrder: (possible) => (possible ? `pass --date-order ${possible.join('|')}` : 'pass --date-order'),
  chooseFileColumn: (chosenHeader) =>
    chosenHeader
      ? `Check --column file=${chosenHeader}.`
      : 'Name it file, or choose it with --column file=HEADER.',
  chooseCategoryColumn: (otherHeaders) => `To use one of ${otherHeaders}, pass --column category=HEADER.`,
  seeFoundFiles: 'See --dry-run.',
};

const consoleAdvice: Advice = {
  chooseEncoding: 'choose its encoding under More options',
  chooseZipEncoding: 'choose their encoding under More options',
  chooseDateOrder: () => 'choose the order of dates under More options',
  chooseFileColumn: () => 'Give that column a name of its own.',
};

export const adviceFor = ({ isInConsole }: { isInConsole?: boolean }) =>
  isInConsole ? consoleAdvice : commandAdvice;

/** Joins a message and its advice, where there is any. */
export const withAdvice = (message: string, advice: string | undefined) =>
  advice ? `${message} ${advice}` : message;
