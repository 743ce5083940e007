import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { S3 } from '@aws-sdk/client-s3';
import type { S3Settings } from '../../config.ts';
import { isMissing, isWorthRetrying, refuse } from './s3Errors.ts';
import type { ByteRange, Storage } from './storage.ts';

export { bucketErrorCause } from './s3Errors.ts';

/** The SDK tries its other calls this many times too. */
const PUT_TRIES = 3;
const RETRY_MS = 200;

// Without s3:ListBucket, S3 answers 403 for a file that is missing.
const refuseRead = refuse('s3:GetObject and s3:ListBucket');

const orWhenMissing =
  <T>(fallback: T) =>
  (error: unknown) =>
    isMissing(error) ? fallback : refuseRead(error);

/** S3 refuses a put whose bytes do not match these. Unlike the newer checksums, every S3 server knows MD5. */
async function lengthAndChecksum(path: string) {
  const hash = createHash('md5');
  const content = createReadStream(path);
  for await (const chunk of content) hash.update(chunk as Buffer);
  return { ContentLength: content.bytesRead, ContentMD5: hash.digest('base64') };
}

export function s3Storage({ bucket: Bucket, prefix, endpoint, region, credentials }: S3Settings): Storage {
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
    // The SDK cannot retry a call whose body is a stream, and a file can be too large to hold in memory.
    async put(sha256, source) {
      const request = { ...object(sha256), ...(await lengthAndChecksum(source)) };
      for (let tries = 1; ; tries++) {
        const Body = createReadStream(source);
        try {
          await s3.putObject({ ...request, Body });
          return;
        } catch (error) {
          if (tries === PUT_TRIES || !isWorthRetrying(error)) refuse('s3:PutObject')(error);
        } finally {
          Body.destroy();
        }
        await sleep(RETRY_MS * 2 ** tries * Math.random());
      }
    },
    read,
    readAll: (sha256) => read(sha256).then((content) => content && buffer(content).catch(refuseRead)),
    has: (sha256) => s3.headObject(object(sha256)).then(() => true, orWhenMissing(false)),
    remove: (sha256) => s3.deleteObject(object(sha256)).then(() => undefined, refuse('s3:DeleteObject')),
    check: () => s3.headBucket({ Bucket }).then(() => undefined, refuse('s3:ListBucket')),
    close: () => s3.destroy(),
  };
}
