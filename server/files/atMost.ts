import type { Refusal } from '../errors.ts';

/** Passes a stream on, and throws the refusal as soon as it has more than so many bytes. */
export async function* atMost(bytes: number, content: AsyncIterable<Uint8Array>, refusal: () => Refusal) {
  let left = bytes;
  for await (const chunk of content) {
    if ((left -= chunk.length) < 0) throw refusal();
    yield chunk;
  }
}
