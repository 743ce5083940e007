import { S3ServiceException } from '@aws-sdk/client-s3';
import { causesOf, Refusal } from '../../errors.ts';

const statusOf = (error: unknown) =>
  error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;

const lacksCredentials = (error: unknown) =>
  error instanceof Error && error.name === 'CredentialsProviderError';

const credentials = 'S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, or the AWS credentials used in their place';

export const isMissing = (error: unknown) =>
  error instanceof Error && ['NoSuchKey', 'NotFound'].includes(error.name);

/** These errors can go away on another try. After `RequestTimeTooSkewed`, the SDK corrects its clock. */
const transientErrors = ['BadDigest', 'IncompleteBody', 'RequestTimeout', 'RequestTimeTooSkewed'];

export function isWorthRetrying(error: unknown) {
  if (!(error instanceof S3ServiceException)) return !lacksCredentials(error);
  const status = statusOf(error) ?? 500;
  return status >= 500 || status === 408 || status === 429 || transientErrors.includes(error.name);
}

function describe(error: unknown, permission: string) {
  if (lacksCredentials(error))
    return `The server has no credentials for its file storage. Check ${credentials}.`;
  const status = statusOf(error);
  if (!(error instanceof Error) || !status || isWorthRetrying(error))
    return 'The file storage cannot be reached just now. Please try again.';
  // The answer to a HEAD has no body, and so no name for the error.
  const answer = /^(Unknown|\d+$)/.test(error.name) ? status : `${status} ${error.name}`;
  return status === 403
    ? `The file storage denied access (${answer}). Check that the server's credentials are valid and allow ${permission}.`
    : `The file storage refused the request (${answer}). Check the server's S3 settings.`;
}

/** Handles a failed call that needs `permission`. Even a denial becomes a 503, because the user is not at fault. */
export const refuse =
  (permission: string) =>
  (cause: unknown): never => {
    throw Refusal.unavailable(describe(cause, permission), { cause });
  };

const bucketAnswers: Partial<Record<number, string>> = {
  301: 'it is not in S3_REGION',
  403: `access is denied; check ${credentials}, and that they allow s3:ListBucket`,
  404: 'there is no such bucket',
};

/** Explains why the bucket could not be opened when the server started. */
export function bucketErrorCause(error: unknown) {
  if (causesOf(error).some(lacksCredentials)) return `no credentials were found; check ${credentials}`;
  const cause = causesOf(error).at(-1);
  const status = statusOf(cause);
  return status
    ? (bucketAnswers[status] ?? `the server answered ${status}`)
    : `${cause?.name}: ${cause?.message}`;
}
