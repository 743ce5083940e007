/** Reads numbers in which each byte holds seven bits, and has its top bit set if another follows. */
export function numberReader(bytes: Buffer, offset: number) {
  const reader = {
    offset,
    next(): number {
      let value = 0;
      do value = value * 128 + (bytes.readUInt8(reader.offset) & 127);
      while (bytes.readUInt8(reader.offset++) >= 128);
      return value;
    },
  };
  return reader;
}

/** The AAC configuration is the MPEG-4 descriptor with tag 5, which lies inside those with tags 3 and 4. */
export function aacConfigOf(cookie: Buffer): Buffer {
  for (const reader = numberReader(cookie, 0); ;) {
    const [tag, size] = [reader.next(), reader.next()];
    if (tag === 5) return cookie.subarray(reader.offset, reader.offset + size);
    reader.offset += { 3: 3, 4: 13 }[tag] ?? size;
  }
}
