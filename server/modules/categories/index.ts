export { markMerged } from './merge.ts';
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
export {
  addCategory,
  categoryForUpload,
  changeCategory,
  seedCategories,
  similarCategoryName,
} from './service.ts';
