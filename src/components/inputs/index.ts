export { DateRangeInput } from './DateRangeInput.tsx';
export { PercentInput } from './PercentInput.tsx';
export { QuickFilter } from './QuickFilter.tsx';
export { choicesOf, SelectFilterInput, type SelectFilterProps } from './SelectFilterInput.tsx';
export { useApplyFilters } from './useApplyFilters.ts';
export { notBlank, validateName, wholeNumber } from './validators.ts';
