import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { limits } from '#contract/constants';
import type { Context } from '../../context.ts';
import { hasCode, messageOf, Refusal } from '../../errors.ts';
import { withTempDir, type TempDir } from '../../files/tempFiles.ts';
import { parseFields } from './fields.ts';
import { receive, tooLarge } from './receive.ts';
import type { Upload } from './upload.ts';

/** The file is copied first, so that what is measured is what is stored, even if the source changes meanwhile. */
export async function copyIn(temp: TempDir, path: string, maxBytes: number) {
  try {
    if ((await stat(path)).size > maxBytes) throw tooLarge(path, maxBytes);
    return { ...(await temp.save(createReadStream(path, { end: maxBytes }))), name: basename(path) };
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'EACCES', 'EPERM', 'EISDIR', 'EIO')) throw error;
    throw Refusal.invalid(`${basename(path)}: cannot be read (${messageOf(error)}).`);
  }
}

/** An upload whose files are on this server's disk, and whose fields have yet to be checked. */
export interface FileUpload extends Omit<Upload, 'audio' | 'images' | 'fields'> {
  path: string;
  images: string[];
  fields: object;
}

export const receiveFile = (ctx: Context, { path, ...upload }: FileUpload) =>
  withTempDir(ctx.tempRoot, async (temp) => {
    const fields = parseFields(upload.fields);
    const audio = await copyIn(temp, path, limits.audioBytes);
    const images = [];
    for (const image of upload.images.slice(0, limits.images + 1))
      images.push(await copyIn(temp, image, limits.imageBytes));
    return receive(ctx, null, temp, { ...upload, audio, images, fields });
  });
