import { DataTable } from 'react-admin';
import type { LeftOut } from '#contract/api/releases';
import { Panel } from '../../components/Panel.tsx';
import { Hint } from '../../components/Report.tsx';
import { useT } from '../../i18n/index.ts';
import { MemberList, MemberTable } from './MemberList.tsx';

export function LeftOutPanel({ releaseId }: { releaseId: string }) {
  const t = useT();
  return (
    <Panel flush title={t('releases.leftOut.title')}>
      <Hint inset>{t('releases.leftOut.hint')}</Hint>
      <MemberList resource="releaseLeftOut" filter={{ release_id: releaseId }}>
        <MemberTable>
          <DataTable.Col<LeftOut>
            label="releases.leftOut.why"
            render={({ reason }) => t(`releases.leftOut.${reason}`)}
          />
        </MemberTable>
      </MemberList>
    </Panel>
  );
}
