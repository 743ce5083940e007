import { damaged, unreadable, unsupported } from '../errors.ts';
import { reorder } from '../mix.ts';
import { type Decoder, firstHeader, type PacketCodec } from './codec.ts';
import { carriesSbr } from './sbr.ts';

/** The package is GPL-2.0, so an installation may leave it out. */
async function loadPackage() {
  try {
    return await import('@audio/decode-aac');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw unreadable('AAC and ALAC need an optional decoder (GPL-2.0): run "npm install @audio/decode-aac"');
  }
}

/** For each channel in WAV order, its place in the order of AAC and ALAC, with the centre first and the LFE last. */
const WAV_ORDER: Record<number, number[]> = {
  3: [1, 2, 0],
  4: [1, 2, 0, 3],
  5: [1, 2, 0, 3, 4],
  6: [1, 2, 0, 5, 3, 4],
  7: [1, 2, 0, 6, 5, 3, 4],
  8: [1, 2, 0, 7, 5, 6, 3, 4],
};

/** The extension to a two-byte AAC-LC configuration that rules out spectral band replication. */
const NO_SBR = Buffer.from([0x56, 0xe5, 0x00]);

export async function aacDecoder(codec: PacketCodec, opening: Buffer[]): Promise<Decoder> {
  let asc = firstHeader(codec);
  const objectType = asc.readUInt8(0) >> 3;
  if (objectType === 31) throw unsupported('xHE-AAC or AAC-ELD');
  // Unless told otherwise, FAAD2 takes any rate up to 24 kHz for HE-AAC and doubles it.
  if (objectType === 2 && asc.length === 2 && !carriesSbr(opening)) asc = Buffer.concat([asc, NO_SBR]);
  const decoder = await (await loadPackage()).decoder({ asc });
  let started = false;
  return {
    decode(packets) {
      // FAAD2 withholds its first frame. Giving it twice keeps the output on the container's timeline.
      const block = decoder.decode(started ? packets : [...packets.slice(0, 1), ...packets]);
      started = true;
      // The package orders up to six channels itself.
      return block.channelData.length === 8 ? reorder(block, WAV_ORDER[8]) : block;
    },
    free: () => decoder.free(),
  };
}

export function alacCodec(cookie: Buffer): PacketCodec {
  // Older files wrap the 24 bytes of configuration in 'frma' and 'alac' atoms.
  const start = { frma: 24, alac: 12 }[cookie.toString('latin1', 4, 8)] ?? 0;
  const config = cookie.subarray(start, start + 24);
  if (config.readUInt32BE(0) > 65536) throw damaged('its ALAC frame length is impossible');
  return {
    name: 'alac',
    channels: config.readUInt8(9),
    sampleRate: config.readUInt32BE(20),
    headers: [config],
  };
}

export async function alacDecoder(codec: PacketCodec): Promise<Decoder> {
  const decoder = await (await loadPackage()).decoder({ alac: firstHeader(codec) });
  return {
    decode: (packets) => reorder(decoder.decode(packets), WAV_ORDER[codec.channels]),
    free: () => decoder.free(),
  };
}
