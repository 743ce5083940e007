import { encodeWav } from '../../server/audio/index.ts';
import { SOUND_SLUGS, synthesize } from '../../server/demo/sounds.ts';

const RATE = 16_000;

/** The samples of a synthesized clip that is unlike that of any other seed. */
export const soundOf = (seed, slug = SOUND_SLUGS[seed % SOUND_SLUGS.length]) =>
  Float32Array.from(
    new Int16Array(new Uint8Array(synthesize(slug, seed)).buffer, 44),
    (value) => value / 32_768,
  );

const NOTE = 0.08 * RATE;
const note = (hertz) =>
  Array.from(
    { length: NOTE },
    (_, n) => 0.8 * Math.sin((2 * Math.PI * hertz * n) / RATE) * Math.sin((Math.PI * n) / NOTE) ** 2,
  );
/** Eight loud notes and a pause, as a recording app might play. They give up to half of a clip's keys. */
const chime = [...[523, 659, 784, 1047, 1319, 1568, 2093, 880].flatMap(note), ...new Float32Array(RATE / 2)];

export const afterChime = (samples) => Float32Array.from([...chime, ...samples]);

export const wavOf = (samples) => encodeWav([samples], RATE);

/** The same sound in other bytes: quieter, and with silence before it. Each `variant` gives another file. */
export const copyOf = (samples, variant = 0) =>
  wavOf(Float32Array.from([...new Float32Array(3001 + 97 * variant), ...samples], (value) => value / 3));
