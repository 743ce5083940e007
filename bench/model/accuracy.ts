import { standardCategories } from '#contract/categories';
import { soundsOf } from '../../server/modules/categories/index.ts';
import { judgeFor } from '../../server/modules/predictions/model/judge.ts';
import { featuresOf } from '../../server/modules/predictions/model/neighbours.ts';
import { chosenSounds } from '../../tests/support/model.ts';

export const FOLDS = 5;

/**
 * Judges every clip, in a collection that has the clips' categories and the twelve standard ones. With `learning`, the
 * examples are the clips of the other folds, and each contributor is in one fold. With `unnamed`, the clips' categories
 * have no sounds. With `removed`, the clip's own category and all its examples are gone.
 */
export function judgeClips(clips, classes, { learning = false, unnamed = false, removed = false }) {
  const ownNames = [...new Set(clips.map(({ category }) => category))];
  const meanings = [...new Set([...ownNames, ...standardCategories])].map((name) => {
    const sounds = unnamed && ownNames.includes(name) ? [] : (chosenSounds[name] ?? null);
    const indexes = soundsOf({ name, sounds }, classes).map((sound) => classes.indexOf(sound));
    return { id: name, parent_id: null, archived: false, sounds: indexes };
  });
  const contributors = [...new Set(clips.map(({ contributor }) => contributor))];
  const foldOf = ({ contributor }) => contributors.indexOf(contributor) % FOLDS;
  const examples = clips.map((clip) => ({
    fold: foldOf(clip),
    categoryId: clip.category,
    features: featuresOf(clip.strengths, classes),
  }));

  return clips.map((clip) => {
    const exists = (name) => !removed || name !== clip.category;
    const judge = judgeFor(
      classes,
      meanings.filter(({ id }) => exists(id)),
    );
    const usable = examples.filter(
      ({ fold, categoryId }) => learning && fold !== foldOf(clip) && exists(categoryId),
    );
    const verdict = judge(clip.strengths, usable);
    return {
      hasSpeech: clip.hasSpeech,
      isRight: verdict.bestCategoryId === clip.category,
      rightlyFiled: verdict.confidenceIn(clip.category),
      /** Its confidence in each of the clips' other categories. */
      misfiled: ownNames.filter((name) => name !== clip.category).map((name) => verdict.confidenceIn(name)),
    };
  });
}
