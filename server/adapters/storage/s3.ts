import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { S3, S3ServiceException } from '@aws-sdk/client-s3';
import type { Config } from '../../config.ts';
import { causesOf, Refusal } from '../../errors.ts';
import type { ByteRange, Storage } from './storage.ts';

function outage(cause: unknown): never {
  throw new Refusal(
    'unavailable',
    'The file storage cannot be reached just now. Please try again.',
    undefined,
    { cause },
  );
}

const orWhenMissing =
  <T>(fallback: T) =>
  (error: unknown) =>
    error instanceof Error && ['NoSuchKey', 'NotFound'].includes(error.name) ? fallback : outage(error);

const bucketAnswers: Partial<Record<number, string>> = {
  301: 'it is not in S3_REGION',
  403: 'access is denied; check S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY',
  404: 'there is no such bucket',
};

/** Why `check` failed. The answer to a HEAD has no body, so the SDK calls each refusal "UnknownError". */
export function whyClosed(error: unknown) {
  const cause = causesOf(error).at(-1);
  const status = cause instanceof S3ServiceException ? cause.$metadata.httpStatusCode : undefined;
  return status
    ? (bucketAnswers[status] ?? `the server answered ${status}`)
    : `${cause?.name}: ${cause?.message}`;
}

export function s3Storage({
  bucket: Bucket,
  prefix,
  endpoint,
  region,
  credentials,
}: NonNullable<Config['s3']>): Storage {
  const s3 = new S3({
    endpoint,
    region,
    credentials,
    forcePathStyle: endpoint !== undefined,
    // Many S3-compatible servers refuse the SDK's default checksums. Reads that matter are checked by their hash.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5000,
      socketTimeout: 60_000,
      httpAgent: { maxSockets: 500 },
      httpsAgent: { maxSockets: 500 },
    },
    logger: { debug() {}, info() {}, warn() {}, error() {} },
  });
  const object = (sha256: string) => ({ Bucket, Key: `${prefix}${sha256.slice(0, 2)}/${sha256}` });

  const read = (sha256: string, range?: ByteRange) =>
    s3
      .getObject({ ...object(sha256), Range: range && `bytes=${range.start}-${range.end}` })
      .then(({ Body }) => (Body instanceof Readable ? Body : null), orWhenMissing(null));

  return {
    async put(sha256, source) {
      const { size } = await stat(source);
      const Body = createReadStream(source);
      await s3
        .putObject({ ...object(sha256), Body, ContentLength: size })
        .catch(outage)
        .finally(() => Body.destroy());
    },
    read,
    readAll: (sha256) => read(sha256).then((content) => content && buffer(content).catch(outage)),
    has: (sha256) => s3.headObject(object(sha256)).then(() => true, orWhenMissing(false)),
    remove: (sha256) => s3.deleteObject(object(sha256)).then(() => undefined, outage),
    check: () => s3.headBucket({ Bucket }).then(() => undefined, outage),
    close: () => s3.destroy(),
  };
}
