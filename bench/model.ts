// Measures the sound model and spot checks: `npm run bench:model -- [--recordings DIR] [--voices DIR] [--no-server]`.
// The recordings' folder needs a manifest.csv with the columns file, category and contributor.
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { meanBy, sumBy } from 'es-toolkit';
import { SOUNDS_DIFFERENT_BELOW } from '#contract/predictions';
import { seeded } from '../server/demo/random.ts';
import { classesIn } from '../server/modules/predictions/model/file.ts';
import { modelPath } from '../tests/support/model.ts';
import { shared } from '../tests/support/shared.ts';
import { FOLDS, judgeClips } from './model/accuracy.ts';
import { catchingUp } from './model/catchingUp.ts';
import { hearClips } from './model/clips.ts';
import { badLotPasses, LOT_ABOVE, PROMISE, reviewCollection } from './model/lots.ts';
import { fixed, guide, hardware, must, quantile } from './scale/report.ts';

const COLLECTION = 10_000;
const COLLECTIONS = 200;
const DRAWS = 10_000;

const { values: options } = parseArgs({
  options: {
    recordings: { type: 'string', default: shared('recordings') },
    voices: { type: 'string', default: shared('voices') },
    'no-server': { type: 'boolean' },
  },
});
const missing = [options.recordings, options.voices, modelPath].find((needed) => !existsSync(needed));
if (missing) {
  console.error(`This benchmark needs ${missing}.`);
  process.exit(2);
}

const shareOf = (values, test) => values.filter(test).length / values.length;
const percent = (share, digits = 1) => `${fixed(100 * share, digits)}%`;
const atLeast = (share, target, what) =>
  must(share >= target, `${what}: ${percent(share)} (at least ${percent(target, 0)})`);
const atMost = (share, target, what) =>
  must(share <= target, `${what}: ${percent(share)} (at most ${percent(target, 0)})`);
const heading = (title, method) => console.log(`\n${title}\n     ${method}`);
const note = (text) => console.log(`     ${text}`);

const model = readFileSync(modelPath);
const classes = classesIn(model);
const random = seeded(12).next;
const clips = await hearClips({ ...options, model, classes, random });
console.log(`${clips.length} clips; ${hardware}`);

const stages = { 'no examples': {}, 'after learning': { learning: true } };
const judged = Object.entries(stages).map(([stage, how]) => ({
  stage,
  filed: judgeClips(clips, classes, how),
  strangers: judgeClips(clips, classes, { ...how, removed: true }),
}));

heading(
  'Right category',
  `The best of the clips' categories and the twelve standard ones. Learning is ${FOLDS}-fold, with each contributor in one fold.`,
);
for (const [n, { stage, filed }] of judged.entries())
  atLeast(
    shareOf(filed, ({ isRight }) => isRight),
    n ? 0.96 : 0.93,
    stage,
  );
const unnamed = judgeClips(clips, classes, { learning: true, unnamed: true });
note(`from examples alone, with no sounds named: ${percent(shareOf(unnamed, ({ isRight }) => isRight))}`);

heading(
  'Misfiled clips caught',
  'Each clip is filed under each other category. The threshold doubts at most 5% of the rightly filed.',
);
for (const { stage, filed } of judged) {
  const threshold = quantile(
    filed.map(({ rightlyFiled }) => rightlyFiled),
    0.05,
  );
  atLeast(
    shareOf(
      filed.flatMap(({ misfiled }) => misfiled),
      (score) => score < threshold,
    ),
    0.97,
    stage,
  );
}

heading(
  `Sounds of no category that score under ${SOUNDS_DIFFERENT_BELOW}`,
  'Each category is removed in turn with its examples, and its clips are filed under each other.',
);
const isLow = (score) => score < SOUNDS_DIFFERENT_BELOW;
for (const { stage, strangers } of judged) {
  atLeast(
    shareOf(
      strangers.flatMap(({ misfiled }) => misfiled),
      isLow,
    ),
    0.9,
    stage,
  );
  note(
    `under the one category that is nearest to each clip: ${percent(shareOf(strangers, ({ misfiled }) => misfiled.every(isLow)))}`,
  );
}

heading('Speech', "The voices take turns. Each is mixed in once, at a random place and at the clip's RMS.");
atLeast(
  shareOf(clips, ({ voiceFound }) => voiceFound),
  0.9,
  'flagged with a voice',
);
atMost(
  shareOf(clips, ({ hasSpeech }) => hasSpeech),
  0.05,
  'flagged as they are',
);

heading(
  `${COLLECTION} recordings drawn from those scores, a tenth misfiled`,
  `The lot has a confidence over ${LOT_ABOVE} and no speech, and is promised at most ${PROMISE.max_bad_percent}% bad at ${PROMISE.confidence_percent}%. The mean of ${COLLECTIONS} collections.`,
);
function review(filed, how) {
  const runs = Array.from({ length: COLLECTIONS }, () => reviewCollection(filed, COLLECTION, random, how));
  return { heard: meanBy(runs, ({ heard }) => heard), misfiled: meanBy(runs, ({ misfiled }) => misfiled) };
}
for (const { stage, filed } of judged) {
  const { heard, misfiled } = review(filed);
  // A collection of this size has examples within its first hour, so only that stage decides the exit code.
  const report = filed === judged.at(-1).filed ? must : guide;
  report(heard <= 0.2, `${stage}, heard by people: ${percent(heard)} (at most 20%)`);
  atMost(misfiled, 0.01, `${stage}, approvals that are misfiled`);
  note(`heard when the lot goes by confidence alone: ${percent(review(filed, { heedSpeech: false }).heard)}`);
}

heading(
  'A lot with one bad recording more than promised',
  `${DRAWS} seeded draws of the planned sample, beside the exact probability.`,
);
for (const size of [200, 1000, 10_000]) {
  const { passes, exact } = badLotPasses(size, DRAWS, random);
  const allowed = 1 - PROMISE.confidence_percent / 100;
  // The plan is the smallest that keeps the promise, so a count of draws lands on either side of the exact figure.
  const noise = 3 * Math.sqrt((allowed * (1 - allowed)) / DRAWS);
  must(
    exact <= allowed && passes / DRAWS <= allowed + noise,
    `a lot of ${size} passes ${percent(passes / DRAWS, 2)}, and exactly ${percent(exact, 2)} (at most ${percent(allowed, 0)}; the draws are good to ±${percent(noise, 2)})`,
  );
}

heading('Speed', 'One worker thread decodes and scores the clips, one after another.');
const speed = sumBy(clips, ({ seconds }) => seconds) / (sumBy(clips, ({ ms }) => ms) / 1000);
guide(speed >= 20, `${fixed(speed, 0)} times real time (at least 20)`);

if (!options['no-server']) {
  heading(
    'While it catches up',
    'The built server, on the embedded database. "npm run bench:review -- --model" measures the next clip in a browser.',
  );
  await catchingUp(options.recordings);
}
