import { useT } from '../../i18n/index.ts';
import { FilterSummary } from '../spot-checks/index.ts';
import { isNarrowed, type Selection } from './releaseForm.ts';

/** Shows which recordings a release takes. */
export function SelectionSummary({ selection }: { selection: Selection }) {
  const t = useT();
  if (!isNarrowed(selection)) return t('releases.everything');
  return <FilterSummary filter={{ ...selection.filter, ...selection.narrowing }} />;
}
