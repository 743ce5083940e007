import { text } from 'node:stream/consumers';
import type { FastifyRequest } from 'fastify';
import { limits } from '#contract/constants';
import { parseKeepingDigits } from '#contract/json';
import { Refusal } from '../../errors.ts';
import { atMost } from '../../files/atMost.ts';
import type { TempDir } from '../../files/tempFiles.ts';
import { refuseForm, stillConnected } from '../../http/forms.ts';
import { parseFields } from './fields.ts';
import { tooLarge } from './receive.ts';
import type { Upload } from './upload.ts';

const FIELD_BYTES = 4 * limits.metadataBytes;
const FORM_BYTES = limits.audioBytes + limits.images * limits.imageBytes + 2 ** 20;

/** The form parser would round the long numbers in a field that is labelled as JSON, so we take those as streams. */
const isJsonField = (name = '', type = '') =>
  ['submission_metadata', 'device_info'].includes(name) && type.startsWith('application/json');

async function readJsonField(name: string, content: AsyncIterable<Uint8Array>) {
  const tooLong = () => Refusal.invalid(`${name}: too long.`, name);
  return parseKeepingDigits(await text(atMost(FIELD_BYTES, content, tooLong)));
}

async function readParts(request: FastifyRequest, temp: TempDir): Promise<Upload> {
  if (!request.isMultipart()) throw Refusal.invalid('Send the recording as multipart/form-data.');
  if (Number(request.headers['content-length']) > FORM_BYTES) throw tooLarge('The upload', limits.audioBytes);
  const values = new Map<string, unknown>();
  const audio: Upload['images'] = [];
  const images: Upload['images'] = [];
  for await (const part of stillConnected(request).parts({
    limits: { fileSize: Infinity, fieldSize: FIELD_BYTES, parts: 100 },
    isPartAFile: (name, type, fileName) =>
      fileName !== undefined || type === 'application/octet-stream' || isJsonField(name, type),
  })) {
    if (part.type === 'field') {
      if (part.valueTruncated) throw Refusal.invalid(`${part.fieldname}: too long.`, part.fieldname);
      values.set(part.fieldname, part.value);
      continue;
    }
    if (isJsonField(part.fieldname, part.mimetype)) {
      values.set(part.fieldname, await readJsonField(part.fieldname, part.file));
      continue;
    }
    const isAudio = part.fieldname === 'audio';
    if (isAudio ? audio.length : !/^images(\[\])?$/.test(part.fieldname))
      throw Refusal.invalid('Send one file as "audio", and pictures as "images".', part.fieldname);
    if (!isAudio && images.length === limits.images)
      throw Refusal.tooLarge(`At most ${limits.images} images can go with a recording.`);
    const name = part.filename ?? '';
    const bytes = isAudio ? limits.audioBytes : limits.imageBytes;
    const copy = await temp.save(atMost(bytes, part.file, () => tooLarge(name, bytes)));
    // A browser sends a file input that was left empty as a file with no name.
    if (name || copy.size) (isAudio ? audio : images).push({ ...copy, name });
  }
  if (!audio[0]) throw Refusal.invalid('audio: a file is required.', 'audio');
  return { audio: audio[0], images, fields: parseFields(Object.fromEntries(values)) };
}

/** Reads a multipart upload, streaming its files into `temp`. */
export const readUploadForm = (request: FastifyRequest, temp: TempDir) =>
  readParts(request, temp).catch(refuseForm(request));
