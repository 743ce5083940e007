export { allCategories, categoryCondition, findCategory, findCategoryByName } from './queries.ts';
export {
  addCategory,
  categoryForUpload,
  changeCategory,
  seedCategories,
  similarCategoryName,
} from './service.ts';
