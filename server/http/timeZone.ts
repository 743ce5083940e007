import { Refusal } from '../errors.ts';

const zones = new Map<string, string>();

export function parseTimeZone(name: string) {
  const key = name.toLowerCase();
  try {
    const zone =
      zones.get(key) ?? new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    zones.set(key, zone);
    return zone;
  } catch {
    throw Refusal.invalid(`"${name.slice(0, 60)}" is not an IANA time zone.`, 'header.X-Timezone');
  }
}
