import type { Track } from './containers/track.ts';

/** Copies MP3 frames into an MP4 file, whose index lets a browser seek exactly. Nothing is decoded or lost. */
export async function remuxMp3(track: Track, path: string) {
  const { EncodedAudioPacketSource, EncodedPacket, FilePathTarget, Mp4OutputFormat, Output } =
    await import('mediabunny');
  const { sampleRate, channels: numberOfChannels } = track.codec;
  const decoderConfig = { codec: 'mp3', sampleRate, numberOfChannels };
  const frameSeconds = (sampleRate < 32_000 ? 576 : 1152) / sampleRate;
  const output = new Output({ format: new Mp4OutputFormat(), target: new FilePathTarget(path) });
  const source = new EncodedAudioPacketSource('mp3');
  output.addAudioTrack(source);
  await output.start();
  let count = 0;
  for await (const frame of track.packets())
    await source.add(new EncodedPacket(frame, 'key', count++ * frameSeconds, frameSeconds), {
      decoderConfig,
    });
  await output.finalize();
  return { ext: 'm4a', mime: 'audio/mp4' };
}
