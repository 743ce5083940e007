import { aacDecoder, alacDecoder } from './aac.ts';
import { adpcmDecoder } from './adpcm.ts';
import type { Codec, Decoder, PacketCodec } from './codec.ts';
import { flacDecoder } from './flac.ts';
import { pcmDecoder } from './pcm.ts';
import { opusDecoder, vorbisDecoder } from './xiph.ts';

async function mpegDecoder({ channels }: PacketCodec): Promise<Decoder> {
  const decoder = await (await import('@audio/decode-mp3')).decoder();
  return {
    decode(packets) {
      const { channelData, sampleRate } = decoder.decode(Buffer.concat(packets));
      // The library doubles a mono stream.
      return { channelData: channelData.slice(0, channels), sampleRate };
    },
    free: () => decoder.free(),
  };
}

async function amrDecoder({ sampleRate }: PacketCodec): Promise<Decoder> {
  const decoder = await (await import('@audio/decode-amr')).decoder();
  decoder.decode(Buffer.from(sampleRate === 16000 ? '#!AMR-WB\n' : '#!AMR\n'));
  return { decode: (packets) => decoder.decode(Buffer.concat(packets)), free: () => decoder.free() };
}

const PACKET_DECODERS = {
  aac: aacDecoder,
  alac: alacDecoder,
  amr: amrDecoder,
  flac: flacDecoder,
  mpeg: mpegDecoder,
  opus: opusDecoder,
  vorbis: vorbisDecoder,
};

/** A decoder may look at the first packets, `opening`, to set itself up. It still has to be given them to decode. */
export async function createDecoder(codec: Codec, opening: Buffer[]): Promise<Decoder> {
  if ('headers' in codec) return PACKET_DECODERS[codec.name](codec, opening);
  return codec.name === 'pcm' ? pcmDecoder(codec) : adpcmDecoder(codec);
}
