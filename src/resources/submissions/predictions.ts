import type { HeardSound, Prediction } from '#contract/api/predictions';
import { builtInModel, DOUBTED_BELOW } from '#contract/predictions';
import { type Lane, USUAL_LANES } from '../../components/player/Lanes.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import type { Translate } from '../../i18n/index.ts';

export const modelName = (model: string, t: Translate) =>
  model === builtInModel ? t('predictions.builtIn') : model;

/** The category that a model would move a recording to. It has one only where it doubts the present one. */
export const betterCategory = ({ predictions = [], category_id }: LoadedSubmission) =>
  predictions.find(
    ({ confidence, category }) =>
      confidence !== null && confidence < DOUBTED_BELOW && category && category.id !== category_id,
  )?.category ?? undefined;

/** Gathers the stretches of each class in the order of time. The strongest class stays first. */
export function byLabel(heard: HeardSound[]) {
  return [...new Set(heard.map(({ label }) => label))].map((label) => ({
    label,
    spans: heard.filter((sound) => sound.label === label).sort((a, b) => a.start_s - b.start_s),
  }));
}

/** A reviewer needs to know where a voice is, so it keeps a lane even among stronger classes. */
function strongest(classes: Lane[]) {
  const speech = classes.slice(USUAL_LANES).find(({ label }) => label === 'Speech');
  return speech ? [...classes.slice(0, USUAL_LANES - 1), speech] : classes.slice(0, USUAL_LANES);
}

/** The strongest classes of each model, for the timeline. */
export function lanesOf(predictions: Prediction[], t: Translate): Lane[] {
  const hearing = predictions.filter(({ heard }) => heard.length);
  return hearing.flatMap(({ model, heard }) =>
    strongest(byLabel(heard)).map(({ label, spans }) => ({
      label: hearing.length > 1 ? `${label} · ${modelName(model, t)}` : label,
      spans,
    })),
  );
}
