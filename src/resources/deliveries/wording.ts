import type { Format } from '../../i18n/index.ts';

export function sizeText(bytes: number, format: Format) {
  const megabytes = Math.max(bytes / 2 ** 20, 0.1);
  return megabytes < 1024 ? `${format.number(megabytes, 1)} MB` : `${format.number(megabytes / 1024, 1)} GB`;
}
