// The rules of deliveries that the server and the console share.

const MB = 2 ** 20;

/** These hold for a ZIP, and for a folder that is delivered from the browser. */
export const batchLimits = {
  entries: 100_000,
  /** Both as it is sent and unpacked. */
  bytes: 20 * 1024 * MB,
} as const;

/** The browser sends a batch in parts of this size, so a lost connection costs at most one of them. */
export const PART_BYTES = 4 * MB;

export const partCount = (bytes: number) => Math.ceil(bytes / PART_BYTES);

/**
 * A folder is sent as one run of bytes: a JSON list of its files, and then their contents in that order. The time of a
 * file's last change shows whether the folder is still the same when an upload is resumed.
 */
export type FolderListing = [path: string, size: number, modified: number][];

export const MAX_LISTING_BYTES = 32 * MB;

/** A draft that nobody has touched for this long is discarded. */
export const DRAFT_DAYS = 7;

/**
 * A `draft` can be previewed. Once started it is `uploading` until all its parts are here, and then `importing`. One
 * whose command was cut short is `stopped`.
 */
// prettier-ignore
export const deliveryStates = [
  'draft', 'uploading', 'importing', 'stopped', 'imported', 'withdrawing', 'withdrawn',
] as const;
export type DeliveryState = (typeof deliveryStates)[number];

/** Why a row or a file did not become a recording. A `repeat` has audio that the company has sent before. */
export const rowProblems = ['failed', 'missing', 'unlisted', 'repeat'] as const;
export type RowProblemKind = (typeof rowProblems)[number];

export const problemTotal = (counts: Record<RowProblemKind, number>) =>
  rowProblems.reduce((sum, kind) => sum + counts[kind], 0);

/** The fields of a manifest that the preview offers a column for. */
// prettier-ignore
export const mappedFields = [
  'file', 'category', 'contributor', 'license', 'external_id', 'submitted_at', 'device_info', 'images',
  'ai_confidence',
] as const;
export type MappedField = (typeof mappedFields)[number];

/** Matches the name of a file that may be a manifest. `~$` starts the lock file of a workbook that is open in Excel. */
export const isTableName = (path: string) =>
  /(^|\/)(?!~\$)[^/]+\.(csv|tsv|xlsx|xls|ods|jsonl|json)$/i.test(path);
