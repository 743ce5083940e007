const storageKey = 'apiSoundCategories';

/** Reads the names that this tab has stored by id, so that a reload shows them before the list arrives. */
export function cachedNames(): Record<string, string> {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

export function cacheNames(categories: { id: string; name: string }[]) {
  sessionStorage.setItem(
    storageKey,
    JSON.stringify(Object.fromEntries(categories.map(({ id, name }) => [id, name]))),
  );
}

export const clearCategoryCache = () => sessionStorage.removeItem(storageKey);
