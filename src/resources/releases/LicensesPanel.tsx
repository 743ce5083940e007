import type { ReleaseSummary } from '#contract/api/releases';
import { Panel } from '../../components/Panel.tsx';
import { Hint } from '../../components/Report.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CountList } from './CountList.tsx';

type Count = [label: string, count: number];

export function LicensesPanel({ summary: { licenses, credited, terms = [] } }: { summary: ReleaseSummary }) {
  const t = useT();
  const format = useFormat();
  return (
    <Panel title={t('releases.licenses.title')}>
      {credited > 0 && <Hint>{t('releases.licenses.credited', format.count(credited))}</Hint>}
      <CountList
        counts={[
          ...licenses.map(({ license, count }): Count => [license || t('releases.licenses.unknown'), count]),
          ...terms.map(({ version, count }): Count => [t('releases.licenses.terms', { version }), count]),
        ]}
      />
    </Panel>
  );
}
