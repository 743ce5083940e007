import { tone } from './client.ts';

/** More than the network's buffers hold, so that the server has to wait for a reader. It decodes at once. */
export function largeWav() {
  const padding = Buffer.alloc(16 * 2 ** 20);
  padding.write('JUNK');
  padding.writeUInt32LE(padding.length - 8, 4);
  const wav = Buffer.concat([tone(), padding]);
  wav.writeUInt32LE(wav.length - 8, 4);
  return wav;
}
