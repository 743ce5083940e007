import type { DeliveryChoices } from '#contract/api';
import { slugOf } from '#contract/categories';
import { mappedFields, type MappedField } from '#contract/deliveries';
import { columnKey, findColumns } from '../../manifests/columns.ts';
import type { SurveyedColumn } from '../../manifests/survey.ts';

const theOnly = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined);

/**
 * Gives each field its header, or "" for none. A choice counts if the table has that column, and otherwise a usual
 * name does. Failing that, the file and the category go to the one column whose values are files, or known categories.
 */
export function mapColumns(
  table: SurveyedColumn[],
  given: DeliveryChoices['columns'] = {},
  categorySlugs: Set<string>,
) {
  const names = table.map(({ name }) => name);
  const chosen = Object.fromEntries(
    Object.entries(given).filter(
      ([, header]) => !header || names.some((name) => columnKey(name) === columnKey(header)),
    ),
  );
  const found = findColumns(names, { column: chosen });
  const free = table.filter((_, position) => !Object.values(found).includes(position));
  const namesCategories = ({ values, namesFiles }: SurveyedColumn) =>
    !namesFiles &&
    values.filter((value) => categorySlugs.has(slugOf(value))).length >= Math.max(values.length / 2, 1);
  const suggested: Partial<Record<MappedField, SurveyedColumn>> = {
    file: theOnly(table.filter(({ namesFiles }) => namesFiles)),
    category: 'category' in chosen ? undefined : theOnly(free.filter(namesCategories)),
    license: 'license' in chosen ? undefined : free.find(({ name }) => /^licen[cs]e$/i.test(name)),
  };
  const headerOf = (field: MappedField) => names[found[field] ?? -1] ?? suggested[field]?.name ?? '';
  return Object.fromEntries(mappedFields.map((field) => [field, headerOf(field)])) as Record<
    MappedField,
    string
  >;
}
