export {
  allCategories,
  categoryCondition,
  findCategory,
  findCategoryByName,
  requireCategory,
} from './queries.ts';
export {
  addCategory,
  categoryForUpload,
  changeCategory,
  seedCategories,
  similarCategoryName,
} from './service.ts';
