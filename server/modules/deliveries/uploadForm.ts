import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../errors.ts';
import { tidyPath } from '../../files/archive.ts';
import { atMost } from '../../files/atMost.ts';
import type { TempDir } from '../../files/tempFiles.ts';
import { refuseForm, stillConnected } from '../../http/forms.ts';

async function readPart(request: FastifyRequest, temp: TempDir, maxBytes: number) {
  const part =
    request.isMultipart() &&
    (await stillConnected(request).file({ limits: { fileSize: Infinity, parts: 5 } }));
  if (!part || part.fieldname !== 'file')
    throw Refusal.invalid('Send one file as multipart/form-data, named "file".', 'file');
  const tooLarge = () => Refusal.tooLarge(`The file is larger than the limit of ${maxBytes / 2 ** 20} MB.`);
  const file = await temp.save(atMost(maxBytes, part.file, tooLarge));
  return { ...file, name: tidyPath((part.filename ?? '').slice(-255)) || 'manifest' };
}

/** Reads a form that has one file, streaming it into `temp`. */
export const readFileForm = (request: FastifyRequest, temp: TempDir, maxBytes: number) =>
  readPart(request, temp, maxBytes).catch(refuseForm(request));
