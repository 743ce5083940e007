import { readChunk } from 'read-chunk';
import { Refusal } from '../../errors.ts';

// SVG is not accepted, because it can hold script.
const kinds = [
  { ext: 'jpg', mime: 'image/jpeg', start: /^ffd8ff/ },
  { ext: 'png', mime: 'image/png', start: /^89504e470d0a1a0a/ },
  { ext: 'gif', mime: 'image/gif', start: /^474946383[79]61/ },
  { ext: 'bmp', mime: 'image/bmp', start: /^424d.{8}00000000/ },
  { ext: 'webp', mime: 'image/webp', start: /^52494646.{8}57454250/ },
];

/** Tells an image's format from its first bytes, and never from its name. */
export async function imageFormat({ path, name }: { path: string; name: string }) {
  const firstBytes = Buffer.from(await readChunk(path, { length: 12 })).toString('hex');
  const kind = kinds.find(({ start }) => start.test(firstBytes));
  if (!kind) throw Refusal.invalid(`${name}: not a JPEG, PNG, GIF, BMP or WebP image.`, 'images');
  return { ext: kind.ext, mime: kind.mime };
}
