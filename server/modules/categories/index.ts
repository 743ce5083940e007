export { allCategories, categoryNamed, findCategory, inCategory } from './queries.ts';
export { addCategory, categoryForUpload, changeCategory, seedCategories } from './service.ts';
