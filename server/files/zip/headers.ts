// The records of PKWARE's APPNOTE for entries that are stored, not compressed.

export interface Stored {
  name: Buffer;
  crc: number;
  size: number;
  /** Where its local header begins. */
  offset: number;
}

const MAX_32 = 0xffffffff;
const MAX_16 = 0xffff;
const UTF8_NAMES = 1 << 11;
const UNIX = 3 << 8;
const PLAIN_FILE = 0o100644 * 2 ** 16;

type Field = [bytes: 2 | 4 | 8, value: number];

function pack(...fields: Field[]) {
  const buffer = Buffer.allocUnsafe(fields.reduce((sum, [bytes]) => sum + bytes, 0));
  let at = 0;
  for (const [bytes, value] of fields)
    at = bytes === 8 ? buffer.writeBigUInt64LE(BigInt(value), at) : buffer.writeUIntLE(value, at, bytes);
  return buffer;
}

const zip64Extra = (...values: number[]) =>
  pack([2, 1], [2, 8 * values.length], ...values.map((value): Field => [8, value]));

/** Sizes and offsets from `zip64From` up, and counts that 16 bits cannot hold, are written as ZIP64. */
export function zipRecords(at: Date, zip64From = MAX_32) {
  const time = (at.getUTCHours() << 11) | (at.getUTCMinutes() << 5) | (at.getUTCSeconds() >> 1);
  const date = ((at.getUTCFullYear() - 1980) << 9) | ((at.getUTCMonth() + 1) << 5) | at.getUTCDate();

  function commonFields({ name, crc, size }: Stored, extra: Buffer): Field[] {
    const statedSize = extra.length ? MAX_32 : size;
    return [
      [2, extra.length ? 45 : 20], // version needed to extract
      [2, UTF8_NAMES],
      [2, 0], // compression method
      [2, time],
      [2, date],
      [4, crc],
      [4, statedSize], // compressed
      [4, statedSize], // uncompressed
      [2, name.length],
      [2, extra.length],
    ];
  }

  return {
    local(entry: Stored) {
      const extra = entry.size >= zip64From ? zip64Extra(entry.size, entry.size) : Buffer.alloc(0);
      return Buffer.concat([pack([4, 0x04034b50], ...commonFields(entry, extra)), entry.name, extra]);
    },
    central(entry: Stored) {
      const { size, offset, name } = entry;
      const isZip64 = Math.max(size, offset) >= zip64From;
      const extra = isZip64 ? zip64Extra(size, size, offset) : Buffer.alloc(0);
      const tail: Field[] = [
        [2, 0], // comment length
        [2, 0], // disk number
        [2, 0], // internal attributes
        [4, PLAIN_FILE],
        [4, isZip64 ? MAX_32 : offset],
      ];
      return Buffer.concat([
        pack([4, 0x02014b50], [2, UNIX | 45], ...commonFields(entry, extra), ...tail),
        name,
        extra,
      ]);
    },
    end(count: number, start: number, size: number) {
      const last = (entries: number, length: number, offset: number) =>
        pack([4, 0x06054b50], [4, 0], [2, entries], [2, entries], [4, length], [4, offset], [2, 0]);
      if (count < MAX_16 && start + size < zip64From) return last(count, size, start);
      return Buffer.concat([
        pack(
          [4, 0x06064b50],
          [8, 44],
          [2, UNIX | 45],
          [2, 45],
          [8, 0],
          [8, count],
          [8, count],
          [8, size],
          [8, start],
        ),
        pack([4, 0x07064b50], [4, 0], [8, start + size], [4, 1]),
        last(MAX_16, MAX_32, MAX_32),
      ]);
    },
  };
}
