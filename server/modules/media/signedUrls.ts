import { apiBase } from '#contract/constants';
import type { Context } from '../../context.ts';
import type { FileRow } from '../../db/schema/index.ts';
import { signedQuery } from '../../http/signing.ts';
import { originalOf } from './queries.ts';

/** Names the files that a browser is given: one playable recording, and then the images. */
export function servedFiles(stored: FileRow[]) {
  const audio = stored.find((file) => file.kind === 'rendition') ?? originalOf(stored);
  const images = stored.filter((file) => file.kind === 'image');
  return new Map<string, FileRow>([
    ...(audio ? [[`recording.${audio.ext}`, audio] as const] : []),
    ...images.map((image) => [`image-${image.position + 1}.${image.ext}`, image] as const),
  ]);
}

export const signedUrls = (ctx: Context, id: string, stored: FileRow[], origin: string) =>
  Object.fromEntries(
    [...servedFiles(stored).keys()].map((name) => [
      name,
      `${origin}${apiBase}/media/${id}/${name}?${signedQuery(ctx, `${id}/${name}`)}`,
    ]),
  );
