import { useMemo } from 'react';
import { DataTable } from 'react-admin';
import type { ReleaseChoices, ReleaseSummary } from '#contract/api/releases';
import { sides } from '#contract/releases';
import { Badge } from '../../components/Badge.tsx';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { Label } from './MemberList.tsx';
import { lengthText } from './wording.ts';

type Row = ReleaseSummary['labels'][number] & { id: string; total: number };

const Col = DataTable.Col<Row>;
const hiddenOnPhone = { display: { xs: 'none', sm: 'table-cell' } };
const labelColumn = { minWidth: 96, '& svg': { display: { xs: 'none', sm: 'block' } } };
const loaded = { error: null, refetch: () => undefined };

/** Counts each label's recordings on each side that was given a share, or that has any. */
export function LabelsPanel({ summary, split }: { summary: ReleaseSummary; split: ReleaseChoices['split'] }) {
  const t = useT();
  const format = useFormat();
  const rows = useMemo(
    () =>
      summary.labels.map((row) => ({
        ...row,
        id: row.label,
        total: sides.reduce((sum, side) => sum + row.sides[side], 0),
      })),
    [summary],
  );
  return (
    <Panel flush title={t('releases.labels')}>
      <LocalList resource="labels" rows={rows} query={loaded}>
        <RecordTable<Row> compact>
          <Col label="releases.label" sx={labelColumn} render={({ label }) => <Label name={label} />} />
          {sides.map(
            (side, index) =>
              split &&
              !!(split[index] || summary.sides[side]) && (
                <Col
                  key={side}
                  label={`releases.sides.${side}`}
                  align="right"
                  render={(row) =>
                    row.sides[side] || !split[index] ? (
                      format.number(row.sides[side])
                    ) : (
                      <Badge tone="warning">{t('releases.noneOnSide')}</Badge>
                    )
                  }
                />
              ),
          )}
          {/* A phone has no room for the total and the length beside the sides. */}
          <Col
            label="releases.total"
            align="right"
            sx={split ? hiddenOnPhone : undefined}
            render={({ total }) => format.number(total)}
          />
          <Col
            label="releases.length"
            align="right"
            sx={{ whiteSpace: 'nowrap', ...(split && hiddenOnPhone) }}
            render={({ seconds }) => lengthText(seconds, t, format)}
          />
        </RecordTable>
      </LocalList>
    </Panel>
  );
}
