import type { FastifyRequest } from 'fastify';
import { ContributionFields } from '#contract/api';
import { problemPhrase } from '#contract/api/problems';
import { contributionLimits } from '#contract/contributing';
import { Refusal } from '../../errors.ts';
import { atMost } from '../../files/atMost.ts';
import type { TempDir } from '../../files/tempFiles.ts';
import { refuseForm, stillConnected } from '../../http/forms.ts';
import { InvalidRequest } from '../../http/validation.ts';
import type { Contribution } from './receive.ts';

const { audioBytes } = contributionLimits;
/** This leaves room for the fields, and for the lines between the parts. */
const FORM_BYTES = audioBytes + 2 ** 16;

const tooLarge = () =>
  Refusal.tooLarge(`The recording is larger than the limit of ${audioBytes / 2 ** 20} MB.`).withCode(
    'too_large',
  );

/** The size that a request's headers promise. It must be known, because the limits apply before the body is read. */
export function declaredBytes(request: FastifyRequest) {
  if (!request.isMultipart()) throw Refusal.invalid('Send the recording as multipart/form-data.');
  const bytes = Number(request.headers['content-length']);
  if (!bytes) throw Refusal.invalid('Send the recording with a Content-Length header.');
  if (bytes > FORM_BYTES) throw tooLarge();
  return bytes;
}

async function readParts(request: FastifyRequest, temp: TempDir) {
  const values = new Map<string, unknown>();
  let audio: Contribution['audio'] | undefined;
  for await (const part of stillConnected(request).parts({
    limits: { fileSize: Infinity, fieldSize: 1000, parts: 20 },
  })) {
    if (part.type === 'field') values.set(part.fieldname, part.value);
    else if (part.fieldname !== 'audio' || audio)
      throw Refusal.invalid('Send one file, as "audio".', part.fieldname);
    else audio = { ...(await temp.save(atMost(audioBytes, part.file, tooLarge))), name: part.filename ?? '' };
  }
  return { audio, values };
}

/** Reads a contributor's upload, streaming its audio into `temp`. Any field but the three that it takes is refused. */
export async function readContributionForm(request: FastifyRequest, temp: TempDir): Promise<Contribution> {
  const { audio, values } = await readParts(request, temp).catch(refuseForm(request));
  if (!audio) throw Refusal.invalid('audio: a file is required.', 'audio');
  const { data, error } = ContributionFields.safeParse(Object.fromEntries(values), { error: problemPhrase });
  if (error) throw new InvalidRequest('body', error.issues);
  return { ...data, audio };
}
