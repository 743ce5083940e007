import { damaged } from '../errors.ts';
import type { Source } from '../source.ts';
import { boxes, children, read } from './mp4Boxes.ts';

export type Extent = [offset: number, size: number];

/**
 * Where each sample lies, from a sample table. PCM is listed frame by frame, so with `unit` given each chunk
 * comes as one extent.
 */
export function* tableExtents(table: Source, unit?: { bytes: number; frames: number }): Generator<Extent> {
  const [sizes, runs, wide] = [read(table, 'stsz'), read(table, 'stsc'), read(table, 'co64')];
  const offsets = wide ?? read(table, 'stco');
  if (!sizes || !runs || !offsets) throw damaged('its sample table is incomplete');
  const [fixedSize, samples] = [sizes.readUInt32BE(4), sizes.readUInt32BE(8)];
  for (let chunk = 0, run = 0, sample = 0; chunk < offsets.readUInt32BE(4); chunk++) {
    while (run + 1 < runs.readUInt32BE(4) && runs.readUInt32BE(20 + run * 12) <= chunk + 1) run++;
    const count = runs.readUInt32BE(12 + run * 12);
    let offset = wide ? Number(wide.readBigUInt64BE(8 + chunk * 8)) : offsets.readUInt32BE(8 + chunk * 4);
    if (unit && fixedSize) {
      yield [offset, fixedSize === 1 ? Math.floor(count / unit.frames) * unit.bytes : count * fixedSize];
      continue;
    }
    for (let i = 0; i < count && sample < samples; i++, sample++) {
      const size = fixedSize || sizes.readUInt32BE(12 + sample * 4);
      yield [offset, size];
      offset += size;
    }
  }
}

function readFragmentHeader(header: Buffer, moofOffset: number) {
  const flags = header.readUInt32BE();
  const sizeAt = 8 + (flags & 1 ? 8 : 0) + (flags & 2 ? 4 : 0) + (flags & 8 ? 4 : 0);
  return {
    trackId: header.readUInt32BE(4),
    base: flags & 1 ? Number(header.readBigUInt64BE(8)) : moofOffset,
    size: flags & 0x10 ? header.readUInt32BE(sizeAt) : undefined,
  };
}

/** Where each sample of one track lies, from the movie fragments. */
export function* fragmentExtents(file: Source, trackId: number, defaultSize: number): Generator<Extent> {
  for (const moof of boxes(file)) {
    if (moof.type !== 'moof' || moof.cut) continue;
    for (const fragment of children(moof.body, 'traf')) {
      const header = readFragmentHeader(read(fragment, 'tfhd') ?? Buffer.alloc(0), moof.offset);
      if (header.trackId !== trackId) continue;
      let offset = header.base;
      for (const box of children(fragment, 'trun')) {
        const run = box.bytes(0, Infinity);
        const flags = run.readUInt32BE();
        if (flags & 1) offset = header.base + run.readInt32BE(8);
        const stride = [0x100, 0x200, 0x400, 0x800].filter((field) => flags & field).length * 4;
        const sizesAt = 8 + (flags & 1 ? 4 : 0) + (flags & 4 ? 4 : 0) + (flags & 0x100 ? 4 : 0);
        for (let i = 0; i < run.readUInt32BE(4); i++) {
          const size = flags & 0x200 ? run.readUInt32BE(sizesAt + i * stride) : (header.size ?? defaultSize);
          if (size === 0 && !(flags & 0x200)) throw damaged('a fragment gives no sample sizes');
          yield [offset, size];
          offset += size;
        }
      }
    }
  }
}
