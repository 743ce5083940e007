import { asRefusal, describeError } from '../errors.ts';
import { program } from './program.ts';
import { plain } from './terminal.ts';

try {
  await program.parseAsync();
} catch (error) {
  console.error(plain(asRefusal(error)?.message ?? describeError(error).stack ?? String(error)));
  process.exitCode = 1;
}
