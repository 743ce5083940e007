export { markMerged } from './merge.ts';
export { categoryPresenter } from './present.ts';
export {
  allCategories,
  categoryCondition,
  findCategory,
  findCategoryByName,
  ledgerCategoryCondition,
  requireCategory,
  requireOpenCategory,
  survivingCategoryId,
} from './queries.ts';
export { requirementsOf } from './requirements.ts';
export {
  addCategory,
  categoryForUpload,
  changeCategory,
  seedCategories,
  similarCategoryName,
} from './service.ts';
export { modelClasses, soundsOf, suggestSounds } from './sounds.ts';
