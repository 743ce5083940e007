import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { createAudioPool, encodeWav } from '../../server/audio/index.ts';
import { mixDown, peakOf } from '../../server/audio/mix.ts';
import { withRecording } from '../../server/audio/recording.ts';
import { Resampler } from '../../server/audio/resample.ts';
import { summarize } from '../../server/modules/predictions/model/listen.ts';
import { unpackScores } from '../../server/modules/predictions/model/strengths.ts';

const decode = (file) =>
  withRecording(
    file,
    Infinity,
    () => undefined,
    async ({ sampleRate, blocks }) => {
      const pieces = [];
      for await (const { channelData } of blocks()) pieces.push([...mixDown(channelData)]);
      return { sampleRate, samples: Float32Array.from(pieces.flat()) };
    },
  );

const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length);

/** Adds the voice once, at the clip's own RMS. `position` is from 0, the clip's start, to 1, its end. */
function withVoice({ samples, sampleRate }, voice, position) {
  const spoken = new Resampler(voice.sampleRate, sampleRate).push(voice.samples);
  const gain = rmsOf(samples) / rmsOf(spoken);
  const start = Math.floor(position * Math.max(0, samples.length - spoken.length));
  const mixed = samples.map((value, n) => value + gain * (spoken[n - start] ?? 0));
  const peak = Math.max(1, peakOf(mixed));
  return encodeWav([mixed.map((value) => value / peak)], sampleRate);
}

/** Runs the product's own worker over every clip, as it is and with a voice in it. It times the first of these. */
export async function hearClips({ recordings, voices, model, classes, random }) {
  const rows = parse(readFileSync(path.join(recordings, 'manifest.csv')), { columns: true });
  const names = readdirSync(voices).filter((name) => name.endsWith('.wav'));
  const speakers = await Promise.all(names.map((name) => decode(path.join(voices, name))));
  const scratch = mkdtempSync(path.join(tmpdir(), 'earshot-model-'));
  const pool = createAudioPool();
  const hear = async (file, seconds) =>
    unpackScores(summarize(await pool.classify(file, model, seconds), classes).packed, classes.length);
  try {
    const clips = [];
    for (const [n, { file, category, contributor }] of rows.entries()) {
      const audio = await decode(path.join(recordings, file));
      const seconds = audio.samples.length / audio.sampleRate;
      const mix = path.join(scratch, 'mix.wav');
      writeFileSync(mix, withVoice(audio, speakers[n % speakers.length], random()));
      const voiceFound = (await hear(mix, seconds)).hasSpeech;
      const start = performance.now();
      const scores = await hear(path.join(recordings, file), seconds);
      clips.push({ ...scores, category, contributor, seconds, voiceFound, ms: performance.now() - start });
    }
    return clips;
  } finally {
    await pool.close();
    rmSync(scratch, { recursive: true });
  }
}
