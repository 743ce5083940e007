import { apiBase } from '#contract/constants';
import type { Context } from '../../context.ts';
import type { FileRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { requireSigned, signedQuery } from '../../http/signing.ts';
import { filesBehind, originalOf } from './queries.ts';

/** What a browser is given, by a name that we choose: one playable recording, then the images. */
function servedFiles(stored: FileRow[]) {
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

export async function signedFile(
  ctx: Context,
  id: string,
  name: string,
  link: { expires: number; signature: string },
) {
  requireSigned(ctx, `${id}/${name}`, link);
  return orNotFound(servedFiles(await filesBehind(ctx.db, id)).get(name), 'File');
}
