import { useMemo } from 'react';
import { DataTable } from 'react-admin';
import type { Delivery } from '#contract/api/deliveries';
import { percent } from '#contract/rates';
import { Count } from '../../components/Count.tsx';
import type { RecordingFilter } from '../../components/listLink.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../categories/index.ts';

/** Gives the address of those of the delivery's recordings that match. */
export type LinkTo = (filter: RecordingFilter) => string;

type Row = Delivery['categories'][number] & { id: string };

const Col = DataTable.Col<Row>;
const loaded = { error: null, refetch: () => undefined };
const nameColumn = { minWidth: 84, '& svg': { display: { xs: 'none', sm: 'block' } } };
const hiddenOnPhone = { display: { xs: 'none', sm: 'table-cell' } };
const statuses = { undecided: 'unreviewed', approved: 'approved', rejected: 'rejected' } as const;

export function AcceptancePanel({ categories, linkTo }: Pick<Delivery, 'categories'> & { linkTo: LinkTo }) {
  const t = useT();
  const format = useFormat();
  const rows = useMemo(() => categories.map((row) => ({ ...row, id: row.category.id })), [categories]);
  return (
    <Panel flush title={t('deliveries.results.byCategory')}>
      <LocalList resource="deliveryCategories" rows={rows} query={loaded}>
        <RecordTable<Row> compact>
          <Col
            label="deliveries.fields.category"
            sx={nameColumn}
            render={(row) => <CategoryLabel record={row} />}
          />
          {(['undecided', 'approved', 'rejected'] as const).map((decision) => (
            <Col
              key={decision}
              label={`deliveries.results.${decision}`}
              align="right"
              sx={decision === 'undecided' ? hiddenOnPhone : undefined}
              render={(row) => (
                <Count
                  value={row[decision]}
                  to={linkTo({ category_id: row.id, subcategories: false, status: statuses[decision] })}
                />
              )}
            />
          ))}
          <Col
            label="deliveries.acceptance"
            align="right"
            render={({ approved, rejected }) =>
              approved + rejected ? format.percent(percent(approved, approved + rejected)) : '–'
            }
          />
        </RecordTable>
      </LocalList>
    </Panel>
  );
}
