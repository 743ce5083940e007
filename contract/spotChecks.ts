export const spotCheckStates = ['sampling', 'passed', 'failed', 'abandoned', 'accepted'] as const;
export type SpotCheckState = (typeof spotCheckStates)[number];

/** The ways in which a recording of the sample counts as bad. */
export const badOutcomes = ['rejected', 'moved', 'withdrawn'] as const;

/** What has become of a recording of the sample. `unheard` is a decision that was made in bulk or without listening. */
export const sampleOutcomes = ['good', ...badOutcomes, 'unheard', 'assigned', 'unassigned'] as const;
export type SampleOutcome = (typeof sampleOutcomes)[number];

export const countBad = (outcomes: Record<SampleOutcome, number>) =>
  badOutcomes.reduce((sum, outcome) => sum + outcomes[outcome], 0);

/** A lot is its sample, which people hear, and the rest, which the sample speaks for. */
export const lotParts = ['sample', 'rest'] as const;

export const defaultPromise = { max_bad_percent: 3, confidence_percent: 95 };
export const promiseLimits = {
  max_bad_percent: { min: 0.01, max: 90 },
  confidence_percent: { min: 50, max: 99.99 },
};
