import type { Block } from './types.ts';

export function toMono(channels: Float32Array[]): Float32Array {
  const [first = new Float32Array(0)] = channels;
  if (channels.length === 1) return first;
  const mono = new Float32Array(first.length);
  const weight = 1 / channels.length;
  for (const channel of channels) {
    for (let i = 0; i < mono.length; i++) mono[i] = (mono[i] ?? 0) + (channel[i] ?? 0) * weight;
  }
  return mono;
}

/** The same sound on `count` channels, mixed to mono first unless the count already fits. */
export function toChannels(channels: Float32Array[], count: number): Float32Array[] {
  if (channels.length === count) return channels;
  const mono = toMono(channels);
  return Array.from({ length: count }, () => mono);
}

/** `order` gives, for each output channel, the input channel it takes. */
export function reorder({ channelData, sampleRate }: Block, order: number[] | undefined): Block {
  return { sampleRate, channelData: order?.flatMap((from) => channelData[from] ?? []) ?? channelData };
}
