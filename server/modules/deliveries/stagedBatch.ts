import { createHash } from 'node:crypto';
import { attempt, range, sum } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { PART_BYTES, type FolderListing } from '#contract/deliveries';
import type { Context } from '../../context.ts';
import { deliveryParts, type DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import {
  checkBatchLimits,
  chunksBetween,
  tidyPath,
  type ArchivedFile,
  type Bytes,
} from '../../files/archive.ts';
import { archivedContents, filesInZip } from '../../manifests/archivedFolder.ts';
import { Folder } from '../../manifests/folder.ts';
import { dropParts, isPart } from './parts.ts';

const PARTS_IN_MEMORY = 6;

export class PartMissing extends Refusal {
  constructor(readonly number: number) {
    super('unavailable', 'Part of the batch has not arrived yet.');
  }
}

/** A part that the storage has lost or changed counts as not sent, so that the browser can send it again. */
export async function readPart(ctx: Context, id: string, number: number) {
  const [part] = await ctx.db.select().from(deliveryParts).where(isPart(id, number));
  const content = part && (await ctx.storage.readAll(part.sha256));
  if (content && createHash('sha256').update(content).digest('hex') === part.sha256) return content;
  if (part) await ctx.db.transaction((tx) => dropParts(tx, isPart(id, number)));
  throw new PartMissing(number);
}

function stagedBytes(ctx: Context, { id, size }: DeliveryRow): Bytes {
  const parts = new LRUCache<number, Promise<Buffer>>({
    max: PARTS_IN_MEMORY,
    memoMethod: (number) => readPart(ctx, id, number),
  });
  return {
    size,
    async read(start, wantedEnd) {
      const end = Math.min(wantedEnd, size);
      const pieces = [];
      for (const number of start < end
        ? range(Math.floor(start / PART_BYTES), Math.ceil(end / PART_BYTES))
        : []) {
        const offset = number * PART_BYTES;
        pieces.push((await parts.memo(number)).subarray(Math.max(start - offset, 0), end - offset));
      }
      return Buffer.concat(pieces);
    },
  };
}

const Listing: z.ZodType<FolderListing> = z.array(
  z.tuple([z.string().max(4096), z.int().min(0), z.number()]),
);

async function readFolder(bytes: Bytes, listingSize: number): Promise<ArchivedFile[]> {
  const text = (await bytes.read(0, listingSize)).toString();
  const listing = Listing.safeParse(attempt(() => JSON.parse(text) as unknown)[1]).data;
  if (!listing || listingSize + sum(listing.map(([, size]) => size)) !== bytes.size)
    throw Refusal.invalid("The folder's list of files does not match what was sent.");
  checkBatchLimits('The folder', { entries: listing.length });
  let end = listingSize;
  return listing.map(([path, size]) => {
    const offset = (end += size) - size;
    return { name: tidyPath(path), size, offset, content: () => chunksBetween(bytes, offset, offset + size) };
  });
}

/** Opens what a browser has sent. It reads only the parts that it needs, and throws `PartMissing` for one that is not here. */
export async function openStaged(ctx: Context, delivery: DeliveryRow, notes = new Set<string>()) {
  const { source, source_name, listing_size, choices } = delivery;
  const bytes = stagedBytes(ctx, delivery);
  const files =
    source === 'zip'
      ? await filesInZip(bytes, { zipEncoding: choices.zip_encoding, notes, isInConsole: true })
      : await readFolder(bytes, listing_size);
  return new Folder(await archivedContents(files, source_name.replace(/\.zip$/i, '')));
}
