import { slice, type Source, text } from '../source.ts';

export interface Box {
  type: string;
  /** The offset of the box's header within its parent. */
  offset: number;
  end: number;
  body: Source;
  cut: boolean;
}

export function* boxes(parent: Source): Generator<Box> {
  for (let offset = 0; offset + 8 <= parent.size;) {
    const header = parent.bytes(offset, 16);
    const stated = header.readUInt32BE();
    const headerSize = stated === 1 ? 16 : 8;
    if (header.length < headerSize) return;
    const size = stated === 1 ? Number(header.readBigUInt64BE(8)) : stated || parent.size - offset;
    if (size < headerSize) return;
    const body = slice(parent, offset + headerSize, offset + size);
    yield {
      type: text(parent, offset + 4, 4),
      offset,
      end: offset + size,
      body,
      cut: offset + size > parent.size,
    };
    offset += size;
  }
}

export function* children(parent: Source | undefined, type: string): Generator<Source> {
  if (parent) for (const box of boxes(parent)) if (box.type === type) yield box.body;
}

/** The body of the first box at a path such as `mdia/minf/stbl`. */
export function find(parent: Source | undefined, path: string): Source | undefined {
  return path.split('/').reduce((box, type) => {
    const [child] = children(box, type);
    return child;
  }, parent);
}

export const read = (parent: Source | undefined, path: string) => find(parent, path)?.bytes(0, Infinity);
