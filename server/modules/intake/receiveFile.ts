import { basename } from 'node:path';
import type { Context } from '../../context.ts';
import { hasCode, messageOf, Refusal } from '../../errors.ts';
import { atMost } from '../../files/atMost.ts';
import { copyEach, type RecordingFiles } from '../../files/recordingFiles.ts';
import { withTempDir, type TempDir } from '../../files/tempFiles.ts';
import { openOnDisk } from '../../manifests/walk.ts';
import { parseFields } from './fields.ts';
import { receive, tooLarge } from './receive.ts';
import type { Upload } from './upload.ts';

/** The file is copied first, so that what is measured is what is stored, even if the source changes meanwhile. */
export async function copyIn(temp: TempDir, path: string, maxBytes: number, open = openOnDisk) {
  const refusal = () => tooLarge(path, maxBytes);
  try {
    const file = open(path);
    if (file.size > maxBytes) throw refusal();
    return { ...(await temp.save(atMost(maxBytes, file.content(), refusal))), name: basename(path) };
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'EACCES', 'EPERM', 'EISDIR', 'EIO')) throw error;
    throw Refusal.invalid(`${basename(path)}: cannot be read (${messageOf(error)}).`);
  }
}

/** Copies a recording and its images from the disk, or from the archive that `open` reads. */
export const copyRecordingIn = (temp: TempDir, files: RecordingFiles, open = openOnDisk) =>
  copyEach(files, (path, maxBytes) => copyIn(temp, path, maxBytes, open));

/** An upload whose files are on this server's disk, and whose fields have yet to be checked. */
export interface FileUpload extends RecordingFiles, Omit<Upload, 'audio' | 'images' | 'fields'> {
  fields: object;
}

export const receiveFile = (ctx: Context, { path, images, ...upload }: FileUpload) =>
  withTempDir(ctx.tempRoot, async (temp) => {
    const fields = parseFields(upload.fields);
    const copies = await copyRecordingIn(temp, { path, images });
    return receive(ctx, null, temp, { ...upload, ...copies, fields });
  });
