const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);

export const chunk = (id, body, { size = body.length, pad = true } = {}) =>
  Buffer.concat([Buffer.from(id), u32(size), Buffer.from(body), Buffer.alloc(pad ? body.length % 2 : 0)]);

export function formatChunk({ tag = 1, channels = 1, rate = 48000, bits = 16 } = {}) {
  const frame = (channels * bits) / 8;
  const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);
  return chunk(
    'fmt ',
    Buffer.concat([shorts(tag, channels), u32(rate), u32(rate * frame), shorts(frame, bits)]),
  );
}

export const riff = (...chunks) => chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]));

export const bytesOf = (samples) => Buffer.from(samples.buffer);

export const floatWav = (samples) =>
  riff(formatChunk({ tag: 3, bits: samples.BYTES_PER_ELEMENT * 8 }), chunk('data', bytesOf(samples)));
