import type { ListedSpotCheck } from '#contract/api/spotChecks';
import type { QualityPromise } from '#contract/spotCheckPlan';
import type { Format } from '../../i18n/index.ts';

/** On screen, a spot check that was abandoned after its acceptance has a name of its own. */
export const shownState = ({ state, accepted_at }: ListedSpotCheck) =>
  state === 'abandoned' && accepted_at ? 'taken_back' : state;

const decimalsOf = (value: number) => String(value).split('.')[1]?.length ?? 0;

/** The values for a message that states a promise. Each percentage keeps the decimals that it was given with. */
export const promiseWords = ({ max_bad_percent, confidence_percent }: QualityPromise, format: Format) => ({
  bad: format.percent(max_bad_percent, decimalsOf(max_bad_percent)),
  confidence: format.percent(confidence_percent, decimalsOf(confidence_percent)),
});

/** An upper bound is rounded up, so that it never claims more than the sample shows. */
export function boundText(percent: number, { max_bad_percent }: QualityPromise, format: Format) {
  const decimals = Math.max(decimalsOf(max_bad_percent), 1);
  const scale = 10 ** decimals;
  return format.percent(Math.ceil(+(percent * scale).toFixed(6)) / scale, decimals);
}
