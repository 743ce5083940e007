import { allowedBad, passProbability, planSpotCheck } from '#contract/spotCheckPlan';

export const PROMISE = { max_bad_percent: 3, confidence_percent: 95 };
export const LOT_ABOVE = 0.9;

/** Draws the plan's sample from a lot, one recording at a time and without putting any back. */
function drawSample(size, bad, random) {
  const { sample_size, accept_up_to } = planSpotCheck(size, PROMISE);
  let found = 0;
  for (let drawn = 0; drawn < sample_size; drawn++) if (random() * (size - drawn) < bad - found) found++;
  return { sample_size, found, passed: found <= accept_up_to };
}

/** People hear what is outside the lot, the sample, and all of a lot that fails. They approve no misfiled recording. */
export function reviewCollection(judged, size, random, { heedSpeech = true } = {}) {
  const pick = (values) => values[Math.floor(random() * values.length)];
  const misfiledInAll = size / 10;
  let [lot, bad] = [0, 0];
  for (let n = 0; n < size; n++) {
    const clip = pick(judged);
    const isMisfiled = n < misfiledInAll;
    if ((heedSpeech && clip.hasSpeech) || (isMisfiled ? pick(clip.misfiled) : clip.rightlyFiled) <= LOT_ABOVE)
      continue;
    lot++;
    if (isMisfiled) bad++;
  }
  const { sample_size, found, passed } = drawSample(lot, bad, random);
  const wronglyApproved = passed ? bad - found : 0;
  return {
    heard: passed ? (size - lot + sample_size) / size : 1,
    misfiled: wronglyApproved / (size - misfiledInAll + wronglyApproved),
  };
}

export function badLotPasses(size, draws, random) {
  const bad = allowedBad(size, PROMISE.max_bad_percent) + 1;
  const samples = Array.from({ length: draws }, () => drawSample(size, bad, random));
  return {
    passes: samples.filter(({ passed }) => passed).length,
    exact: passProbability(size, bad, planSpotCheck(size, PROMISE)),
  };
}
