import { countBy } from 'es-toolkit';
import { Refusal } from '../errors.ts';
import type { DeliveryCommand } from '../modules/deliveries/index.ts';
import type { Run } from './control/operations.ts';
import { withCategoryAdvice } from './importRows.ts';
import { plain, withProgress } from './terminal.ts';

const STOPPED = 'Stopped. Run the same command again to continue.';

/** Imports a batch as a delivery, waits for it, and prints what did not become a recording. */
export async function importDelivery(run: Run, command: DeliveryCommand) {
  const deliver = withProgress('Importing', (progress) => run('deliver', command, progress), STOPPED);
  const { id, added, present, problems } = await deliver;
  // The files that the manifest leaves out have been named in a note.
  for (const { kind, line, file, message } of problems)
    if (kind !== 'unlisted')
      console.error(
        plain([line && `line ${line}`, file, withCategoryAdvice(message ?? '')].filter(Boolean).join(': ')),
      );
  const { failed = 0, missing = 0, repeat = 0 } = countBy(problems, ({ kind }): string => kind);
  if (!id) throw Refusal.invalid('Nothing could be imported, so no delivery was made.');
  console.log(`${added} imported, ${present + repeat} already here, ${failed + missing} failed.`);
  console.log(plain(`The delivery "${command.name}" is in the console, at /admin/deliveries/${id}.`));
  process.exitCode = failed + missing ? 1 : 0;
}
