import { DataTable, useListContext } from 'react-admin';
import type { Amendment } from '#contract/api/releases';
import { Badge } from '../../components/Badge.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Hint } from '../../components/Report.tsx';
import { useT } from '../../i18n/index.ts';
import { MemberList, MemberTable, SideName } from './MemberList.tsx';

const Col = DataTable.Col<Amendment>;

/** Lists what has been withdrawn or muted since a release was made. With nothing to list, it is not shown. */
export const AmendmentsPanel = ({ releaseId }: { releaseId: string }) => (
  <MemberList resource="releaseAmendments" filter={{ release_id: releaseId }}>
    <Amendments />
  </MemberList>
);

function Amendments() {
  const t = useT();
  const { total, error } = useListContext();
  if (!total && !error) return null;
  return (
    <Panel flush title={t('releases.amendments.title')}>
      <Hint inset>{t('releases.amendments.hint')}</Hint>
      <MemberTable>
        <Col label="releases.side" render={({ side }) => <SideName side={side} />} />
        <Col
          label="releases.change"
          render={({ change }) => (
            <Badge tone={change === 'withdrawn' ? 'error' : 'warning'}>
              {t(`releases.amendments.${change}`)}
            </Badge>
          )}
        />
      </MemberTable>
    </Panel>
  );
}
