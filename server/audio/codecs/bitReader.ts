/** Reads numbers of any width from bytes, highest bit first. Reading past the end throws a RangeError. */
export class BitReader {
  readonly #view: DataView;
  #position: number;

  constructor(bytes: Buffer, firstByte: number) {
    // Four bytes are fetched at a time, so the last ones need something after them.
    const padded = Buffer.concat([bytes], bytes.length + 4);
    this.#view = new DataView(padded.buffer, padded.byteOffset, padded.length);
    this.#position = firstByte * 8;
  }

  /** The next 25 bits or more, at the top of a 32-bit integer. */
  #peek(): number {
    return this.#view.getInt32(this.#position >> 3) << (this.#position & 7);
  }

  unsigned(bits: number): number {
    if (bits > 24) return this.unsigned(bits - 16) * 65536 + this.unsigned(16);
    const value = bits && this.#peek() >>> (32 - bits);
    this.#position += bits;
    return value;
  }

  signed(bits: number): number {
    const value = this.unsigned(bits);
    return value < 2 ** (bits - 1) ? value : value - 2 ** bits;
  }

  /** Counts the zeros before the next one. */
  unary(): number {
    const start = this.#position;
    while (this.#peek() === 0) this.#position += 24;
    this.#position += Math.clz32(this.#peek()) + 1;
    return this.#position - start - 1;
  }

  /** Reads a Rice code: high bits in unary, then `lowBits` plain ones, of which the lowest is the sign. */
  rice(lowBits: number): number {
    const word = this.#peek();
    const zeros = Math.clz32(word);
    const length = zeros + 1 + lowBits;
    // Nearly every code fits in the bits that were just fetched, which saves fetching twice more.
    const folded =
      length <= 25
        ? ((zeros - 1) << lowBits) + (word >>> (32 - length))
        : (this.unary() << lowBits) | this.unsigned(lowBits);
    if (length <= 25) this.#position += length;
    return (folded >>> 1) ^ -(folded & 1);
  }
}
