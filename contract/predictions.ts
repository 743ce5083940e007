/** The name under which the built-in sound model's predictions are stored and sent. */
export const builtInModel = 'earshot';

/** A model doubts a recording when its confidence is below this. The index `confidences_doubted` has the same number. */
export const DOUBTED_BELOW = 0.5;

/** The built-in model flags a recording `sounds_different` when its confidence is below this. */
export const SOUNDS_DIFFERENT_BELOW = 0.3;

/** The built-in model needs this many approvals to learn a category that names none of its classes. */
export const MIN_EXAMPLES = 5;

/** Why a prediction has no confidence. The API sends these sentences, and the console translates them. */
export const noConfidenceNotes = {
  tooLittle: 'The model knows too little about this category to give a score.',
  notScored: 'This model has given no score for the category that the recording is in now.',
};
