import { Button } from '@mui/material';
import { DataTable } from 'react-admin';
import type { RowOf } from '#contract/api/calls';
import { ListFoot } from '../../components/ListFoot.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import { Opinion } from './Opinion.tsx';

type Gold = RowOf<'GET /admin/gold'>;
const Col = DataTable.Col<Gold>;

export function GoldList() {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const remove = useCommand(
    (id: string) => call('POST /admin/gold', { body: { submission_ids: [id], gold: false } }),
    {
      failure: 'quality.gold.removeFailed',
    },
  );
  const score = ({ answers, correct }: Gold) =>
    answers
      ? t('quality.gold.scoreValue', { correct: format.number(correct), answers: format.number(answers) })
      : t('quality.gold.unanswered');
  return (
    <RecordList resource="gold">
      <RecordTable<Gold>
        failure={{ message: 'quality.gold.failed' }}
        empty={<EmptyState title={t('quality.gold.empty')} text={t('quality.gold.emptyHint')} />}
      >
        <Col
          label="submission.id"
          render={({ submission_id }) => <ShortId id={submission_id} to={`/content/${submission_id}`} />}
        />
        <Col
          label="quality.category"
          render={({ category }) => <CategoryLabel record={{ category, category_id: category.id }} />}
        />
        <Col label="quality.gold.answer" render={(review) => <Opinion {...review} notes={null} />} />
        <Col label="quality.gold.score" render={score} />
        <Col
          label="common.actions"
          render={({ submission_id }) => (
            <Button size="small" disabled={remove.isPending} onClick={() => remove.mutate(submission_id)}>
              {t('quality.gold.remove')}
            </Button>
          )}
        />
      </RecordTable>
      <ListFoot />
    </RecordList>
  );
}
