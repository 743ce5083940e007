import { slice, type Source, text } from '../source.ts';

/** The boxes directly inside a file or a box. A box that was cut off ends past its parent's size. */
export function* boxes(parent: Source) {
  for (let start = 0; start + 8 <= parent.size;) {
    const header = parent.bytes(start, 16);
    // A size of 1 means that a 64-bit size follows the type, and 0 that the box runs to the end.
    const shortSize = header.readUInt32BE() || parent.size - start;
    const headerSize = shortSize === 1 ? 16 : 8;
    if (header.length < headerSize) return;
    const size = shortSize === 1 ? Number(header.readBigUInt64BE(8)) : shortSize;
    if (size < headerSize) return;
    const end = start + size;
    yield { type: text(parent, start + 4, 4), start, end, body: slice(parent, start + headerSize, end) };
    start = end;
  }
}

/** The body of the first box at a path such as `mdia/minf/stbl`. */
export function readBox(parent: Source, path: string): Buffer | undefined {
  const [type, ...rest] = path.split('/');
  for (const box of boxes(parent)) {
    if (box.type === type)
      return rest.length > 0 ? readBox(box.body, rest.join('/')) : box.body.bytes(0, Infinity);
  }
  return undefined;
}
