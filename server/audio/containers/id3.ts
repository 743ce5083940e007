import { type Source, text } from '../source.ts';

const V1_TAG_BYTES = 128;
const V2_HEADER_BYTES = 10;

/** The offset past any ID3 tags that start at `offset`. */
export function skipId3(source: Source, offset: number): number {
  for (;;) {
    const [, , , version = 0, , flags = 0, ...sizeBytes] = source.bytes(offset, V2_HEADER_BYTES);
    const magic = text(source, offset, 3);
    if (magic === 'TAG' && offset > 0) offset += V1_TAG_BYTES;
    else if (magic === 'ID3' && version <= 4 && sizeBytes.length === 4) {
      const size = sizeBytes.reduce((sum, byte) => sum * 128 + (byte & 127), 0);
      const hasFooter = flags & 16;
      offset += size + V2_HEADER_BYTES * (hasFooter ? 2 : 1);
    } else return offset;
  }
}
