import { UploadFields } from '#contract/api';
import { problemPhrase, problemSentence } from '#contract/api/problems';
import { Refusal } from '../../errors.ts';

/** A field left blank counts as not sent. */
export function parseFields(given: object) {
  const filled = Object.entries(given).filter(
    ([, value]) => value !== null && !(typeof value === 'string' && !value.trim()),
  );
  const parsed = UploadFields.safeParse(Object.fromEntries(filled), {
    error: (issue) => problemSentence(issue.path ?? [], problemPhrase(issue)),
  });
  if (parsed.success) return parsed.data;
  // An import's report has no place for the field, so a message that is no sentence begins with its column's name.
  const problems = parsed.error.issues.map(({ path, message }) =>
    message.endsWith('.') ? message : `${String(path[0])}: ${message}`,
  );
  throw Refusal.invalid(problems.join('; '), String(parsed.error.issues[0]?.path[0]));
}

const printable = (text: string) =>
  text
    .replace(/[\p{Cc}\p{Cs}]/gu, '')
    .normalize('NFC')
    .trim();
const shorten = (text: string, length: number) => [...text].slice(0, length).join('');

export const fileNameOf = (path: string) =>
  shorten(printable(path.split(/[\\/]/).at(-1) ?? ''), 255) || 'recording';

/** Picks the device's name out of the sender's own description. The device report groups by it. */
export function deviceOf(info: UploadFields['device_info']) {
  const entries = typeof info === 'object' ? Object.entries(info) : [['name', info] as const];
  const first = (...keys: string[]) =>
    keys
      .flatMap((key) => entries.filter(([name]) => name.toLowerCase().replace(/[\s_-]/g, '') === key))
      .map(([, value]) => (typeof value === 'string' ? printable(value) : ''))
      .find(Boolean);
  const name =
    first('model', 'devicemodel', 'modelname') ??
    first('device', 'name', 'devicename') ??
    first('manufacturer', 'brand') ??
    first('platform', 'os');
  // The `device` filter takes at most 100 UTF-16 units, so a longer name could never be searched for.
  return printable((name ?? 'Unknown').slice(0, 100));
}
