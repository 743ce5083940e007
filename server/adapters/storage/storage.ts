import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Stores each file under the SHA-256 of its content. */
export interface Storage {
  /** Resolves once the file would survive a power cut. The source may not change afterwards. */
  put(sha256: string, source: string): Promise<void>;
  /** Null when there is no such file. */
  read(sha256: string, range?: ByteRange): Promise<Readable | null>;
  readAll(sha256: string): Promise<Buffer | null>;
  has(sha256: string): Promise<boolean>;
  remove(sha256: string): Promise<void>;
  /** Rejects when the storage cannot be reached. */
  check(): Promise<void>;
  close?(): void;
}
