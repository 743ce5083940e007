import { type Curve, decay, flat, held, type Studio } from './studio.ts';

type Recipe = (studio: Studio) => void;

const times =
  (a: Curve, b: Curve): Curve =>
  (x) =>
    a(x) * b(x);

/** Harmonic strengths of a voice whose mouth resonates at the given frequencies. */
const vowel = (pitch: number, ...formants: number[]) =>
  Array.from({ length: 12 }, (_, i) =>
    formants.reduce(
      (sum, formant, rank) => sum + 1 / (rank + 1) / (1 + ((pitch * (i + 1) - formant) / 250) ** 2),
      0,
    ),
  );

function strike(s: Studio, start: number, seconds: number, partials: number[], speed: number): void {
  partials.forEach((hertz, rank) => {
    s.tone(start, seconds, flat(hertz), times(decay(speed + 2 * rank), flat(s.between(0.5, 1) / (rank + 1))));
  });
}

export const RECIPES: Record<string, Recipe> = {
  hairdryer(s) {
    const motor = s.between(280, 620);
    const spinUp: Curve = (x) => motor * (1 - 0.6 * Math.exp(-12 * x));
    s.noise(0, s.seconds, s.wander(5, 1200, 3200), 2500, times(held(0.08), s.wander(7, 0.6, 1)));
    s.tone(0, s.seconds, times(spinUp, s.wander(6, 0.97, 1.03)), held(0.08), [0.12, 0.05, 0.1, 0.03, 0.06]);
  },
  doorbell(s) {
    const pitch = s.between(520, 1100);
    const overtones = [1, s.between(2.4, 3), s.between(4.2, 5.6)];
    const fall = s.between(0.74, 0.86);
    s.repeat((start) => {
      const gap = s.between(0.35, 0.7);
      const ding = overtones.map((ratio) => pitch * ratio);
      const dong = ding.map((hertz) => hertz * fall);
      strike(s, start, 1.2, ding, 2);
      strike(s, start + gap, 1.6, dong, 2);
      return gap + s.between(1, 1.6);
    });
  },
  'dog-sounds'(s) {
    const pitch = s.between(200, 520);
    const mouth = vowel(pitch, s.between(550, 900), s.between(1300, 2000));
    s.repeat((start) => {
      const [length, top] = [s.between(0.13, 0.24), pitch * s.between(0.9, 1.15)];
      s.tone(start, length, (x) => top * (0.7 + 0.4 * Math.sin(Math.PI * x ** 0.6)), decay(1), mouth);
      s.noise(start, length, flat(s.between(700, 1300)), 900, decay(2));
      return length + s.between(0.1, 0.6);
    });
  },
  clap(s) {
    const [palm, pace] = [s.between(900, 2200), s.between(0.2, 0.45)];
    s.repeat((start) => {
      s.noise(start, 0.14, flat(palm * s.between(0.85, 1.15)), 900, times(decay(9), flat(s.between(0.6, 1))));
      return pace * s.between(0.8, 1.25);
    });
  },
  'cat-sounds'(s) {
    const pitch = s.between(430, 800);
    s.repeat((start) => {
      const length = s.between(0.55, 1.1);
      const melody = times((x) => pitch * (0.8 + 0.35 * Math.sin(Math.PI * x)), s.wander(5, 0.92, 1.08));
      s.tone(start, length, melody, (x) => held(0.15)(x) * (1 - x), vowel(pitch, 2600, 900));
      s.tone(start, length, melody, (x) => held(0.15)(x) * x, vowel(pitch, 950, 1500));
      return length + s.between(0.2, 0.7);
    });
  },
  'appliance-alarm'(s) {
    const [pitch, length, gap] = [s.between(1400, 3400), s.between(0.07, 0.25), s.between(0.05, 0.16)];
    const beeps = Math.floor(s.between(2, 6));
    s.repeat((start) => {
      for (let i = 0; i < beeps; i++)
        s.tone(start + i * (length + gap), length, flat(pitch), held(0.05), [1, 0.15]);
      return beeps * (length + gap) + s.between(0.25, 0.6);
    });
  },
  'appliance-sounds'(s) {
    const hum = Array.from({ length: 8 }, (_, i) => s.between(0.05, 0.4) / (i + 1));
    const turns = s.between(1.2, 3) * s.seconds;
    const drum: Curve = (x) => 0.65 + 0.35 * Math.sin(2 * Math.PI * turns * x);
    s.tone(0, s.seconds, times(flat(s.between(85, 150)), s.wander(4, 0.96, 1.04)), held(0.05), hum);
    s.noise(0, s.seconds, s.wander(6, 250, 600), 350, times(held(0.05), drum));
  },
  'kettle-boiling'(s) {
    const whistle = times(flat(s.between(1700, 2900)), s.wander(14, 0.985, 1.015));
    s.noise(0, s.seconds, s.wander(40, 300, 900), 600, times(held(0.05), s.wander(50, 0.15, 0.6)));
    const rising = times(whistle, (x) => 0.8 + 0.2 * x);
    s.tone(0, s.seconds, rising, (x) => 0.7 * x * x * held(0.04)(x), [1, 0.1]);
  },
  knock(s) {
    const door = [s.between(110, 220), s.between(280, 460), s.between(560, 950)];
    s.repeat((start) => {
      const [knocks, pace] = [Math.floor(s.between(2, 5)), s.between(0.15, 0.26)];
      for (let i = 0; i < knocks; i++) {
        const at = start + pace * (i + s.between(0, 0.2));
        const partials = door.map((hertz) => hertz * s.between(0.95, 1.05));
        strike(s, at, 0.14, partials, 5);
        s.noise(at, 0.04, flat(s.between(800, 1500)), 1200, decay(6));
      }
      return knocks * pace + s.between(0.35, 0.8);
    });
  },
  siren(s) {
    const [centre, depth, phase] = [s.between(750, 1200), s.between(0.2, 0.38), s.between(0, 7)];
    const sweeps = s.between(0.5, 2.8) * s.seconds;
    const wail: Curve = (x) => centre * (1 + depth * Math.sin(phase + 2 * Math.PI * sweeps * x));
    const distance = times(held(0.05), s.wander(5, 0.5, 1));
    s.tone(0, s.seconds, times(wail, s.wander(5, 0.96, 1.04)), distance, [1, 0.2, 0.35, 0.05]);
  },
  'water-running'(s) {
    s.noise(0, s.seconds, s.wander(30, 2200, 4500), 3500, times(held(0.04), s.wander(60, 0.25, 0.5)));
    s.repeat((start) => {
      const [bubble, size] = [s.between(450, 2000), s.between(0.15, 0.7)];
      s.tone(start, s.between(0.02, 0.06), (x) => bubble * (1 + 0.5 * x), times(decay(2), flat(size)));
      return s.between(0.01, 0.07);
    });
  },
  yell(s) {
    const pitch = s.between(190, 400);
    const mouth = vowel(pitch, s.between(680, 900), s.between(1100, 1500), s.between(2400, 2900));
    s.repeat((start) => {
      const length = s.between(0.9, 1.7);
      const contour: Curve = (x) => pitch * (1.1 - 0.3 * x ** 3 - 0.3 * Math.exp(-14 * x));
      const strain = times(contour, s.wander(16, 0.96, 1.04));
      s.tone(start, length, strain, times(held(0.1), s.wander(6, 0.7, 1)), mouth);
      s.noise(start, length, flat(1400), 1500, times(held(0.1), flat(0.3)));
      return length + s.between(0.3, 0.7);
    });
  },
};
