// Mediabunny is loaded only for a file that needs it. A worker that has it in memory collects garbage more often
// and more slowly, which delays every later file.
import type { Input, InputAudioTrack } from 'mediabunny';
import { alacCodec } from '../codecs/aac.ts';
import type { Codec, PcmCodec } from '../codecs/codec.ts';
import { flacCodec } from '../codecs/flacHeaders.ts';
import { opusCodec, opusHead, vorbisCodec } from '../codecs/xiph.ts';
import { damaged, unreadable, unsupported } from '../errors.ts';
import type { Source } from '../source.ts';
import { appleCodec } from './appleCodecs.ts';
import { aacConfigOf } from './descriptors.ts';

const PCM_ENCODINGS: Record<string, PcmCodec['encoding']> = { s: 'int', u: 'uint', f: 'float' };
const UNSUPPORTED: Record<string, string> = {
  ac3: 'AC-3',
  eac3: 'E-AC-3',
  dts: 'DTS',
  apac: 'Apple spatial audio',
};

const asBuffer = (view: ArrayBufferView) => Buffer.from(view.buffer, view.byteOffset, view.byteLength);

type FormatName = 'MP4' | 'QTFF' | 'WEBM' | 'MATROSKA' | 'MP3' | 'ADTS';

export async function openInput(source: Source, names: FormatName[]) {
  const mediabunny = await import('mediabunny');
  const read = (start: number, end: number) => source.bytes(start, end - start);
  const options = { getSize: () => source.size, read, maxCacheSize: 2 ** 20 };
  return new mediabunny.Input({
    formats: names.map((name) => mediabunny[name]),
    source: new mediabunny.CustomSource({ ...options, prefetchProfile: 'fileSystem' }),
  });
}

export async function packetReader(audio: InputAudioTrack) {
  const { EncodedPacketSink } = await import('mediabunny');
  return new EncodedPacketSink(audio);
}

export async function firstAudioTrack(input: Input) {
  if ((await input.getTracks()).length === 0) throw damaged('it ends before the audio starts');
  const [audio] = await input.getAudioTracks();
  if (!audio) throw unreadable('the file has no audio track');
  return { audio, hasVideo: (await input.getVideoTracks()).length > 0 };
}

export async function* packetsOf(audio: InputAudioTrack): AsyncGenerator<Buffer> {
  const sink = await packetReader(audio);
  for (let packet = await sink.getFirstPacket(); packet; packet = await sink.getNextPacket(packet)) {
    yield asBuffer(packet.data);
  }
}

/** An MP4 file declares two channels even for mono. The fourth byte of an MPEG frame has the true mode. */
async function mpegChannels(audio: InputAudioTrack) {
  const frame = await (await packetReader(audio)).getFirstPacket();
  return (frame?.data[3] ?? 0) >> 6 === 3 ? 1 : 2;
}

/** Mediabunny knows neither ALAC nor MPEG-2's profiles of AAC, so the caller finds their configuration. */
export async function codecOf(audio: InputAudioTrack, config: Buffer): Promise<Codec> {
  const containerName = String(await audio.getInternalCodecId());
  if (['enca', 'drms'].includes(containerName)) throw unreadable('the audio is encrypted');
  // A codec that mediabunny does not know goes by the name that the container gives it.
  const name = (await audio.getCodec()) ?? containerName.replace(/^A_/, '');
  const shape = {
    sampleRate: Math.round(await audio.getSampleRate()),
    channels: await audio.getNumberOfChannels(),
  };
  const description = (await audio.getDecoderConfig())?.description;
  const header = ArrayBuffer.isView(description) ? asBuffer(description) : Buffer.alloc(0);

  if (name === 'aac') return { name, ...shape, headers: [header] };
  if (name === 'mp4a') return { name: 'aac', ...shape, headers: [aacConfigOf(config)] };
  if (name === 'alac' || name === 'ALAC') return alacCodec(config);
  if (name === 'opus') return opusCodec(header.length > 0 ? header : opusHead(shape.channels));
  if (name === 'flac') return flacCodec(header.subarray('fLaC'.length + 4));
  if (name === 'mp3' || name.startsWith('MPEG/L'))
    return { name: 'mpeg', ...shape, channels: await mpegChannels(audio), headers: [] };
  if (name === 'samr') return { name: 'amr', channels: 1, sampleRate: 8000, headers: [] };
  if (name === 'sawb') return { name: 'amr', channels: 1, sampleRate: 16000, headers: [] };
  if (name === 'vorbis') {
    const identification = header.subarray(header.indexOf('\x01vorbis'));
    return vorbisCodec(identification.subarray(0, 30), header.subarray(header.lastIndexOf('\x05vorbis')));
  }
  const [, letter = '', bits, bigEndian] = /^pcm-([suf])(\d+)(be)?$/.exec(name) ?? [];
  const encoding = PCM_ENCODINGS[letter];
  if (encoding)
    return { name: 'pcm', encoding, bytes: Number(bits) / 8, bigEndian: Boolean(bigEndian), ...shape };
  const codec = ['ulaw', 'alaw', 'ima4'].includes(name) && appleCodec(name, shape);
  if (!codec) throw unsupported(UNSUPPORTED[name] ?? `"${name}"`);
  return codec;
}
