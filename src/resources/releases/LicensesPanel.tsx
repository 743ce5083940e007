import type { ReleaseSummary } from '#contract/api/releases';
import { Panel } from '../../components/Panel.tsx';
import { Hint } from '../../components/Report.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CountList } from './CountList.tsx';

export function LicensesPanel({ summary: { licenses, credited } }: { summary: ReleaseSummary }) {
  const t = useT();
  const format = useFormat();
  return (
    <Panel title={t('releases.licenses.title')}>
      {credited > 0 && <Hint>{t('releases.licenses.credited', format.count(credited))}</Hint>}
      <CountList
        counts={licenses.map(({ license, count }) => [license || t('releases.licenses.unknown'), count])}
      />
    </Panel>
  );
}
