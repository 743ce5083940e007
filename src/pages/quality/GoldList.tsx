import { Button } from '@mui/material';
import { DataTable, useRecordContext } from 'react-admin';
import type { RowOf } from '#contract/api/calls';
import { IdField } from '../../components/fields/index.ts';
import { RecordListBase } from '../../components/list/RecordListBase.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryField } from '../../resources/categories/index.ts';
import { useGold } from '../../resources/gold/index.ts';
import { Opinion } from './Opinion.tsx';

const useGoldClip = () => useRecordContext<RowOf<'GET /admin/gold'>>();

export function GoldList() {
  const t = useT();
  return (
    <RecordListBase resource="gold">
      <RecordTable
        failure={{ message: 'quality.gold.failed' }}
        empty={<EmptyState title={t('quality.gold.empty')} text={t('quality.gold.emptyHint')} />}
      >
        <DataTable.Col label="submission.id">
          <IdField source="submission_id" link={({ submission_id }) => `/content/${submission_id}`} />
        </DataTable.Col>
        <DataTable.Col source="category.name" label="quality.category" field={CategoryField} />
        <DataTable.Col source="decision" label="quality.gold.answer" field={AnswerField} />
        <DataTable.Col source="correct" label="quality.gold.score" field={ScoreField} />
        <DataTable.Col label="common.actions" field={RemoveButton} />
      </RecordTable>
      <ListFoot />
    </RecordListBase>
  );
}

function AnswerField() {
  const clip = useGoldClip();
  return clip && <Opinion {...clip} notes={null} />;
}

function ScoreField() {
  const t = useT();
  const format = useFormat();
  const clip = useGoldClip();
  if (!clip?.answers) return t('quality.gold.unanswered');
  return t('quality.gold.scoreValue', {
    correct: format.number(clip.correct),
    answers: format.number(clip.answers),
  });
}

function RemoveButton() {
  const t = useT();
  const { mutate, isPending } = useGold();
  const clip = useGoldClip();
  if (!clip) return null;
  return (
    <Button
      size="small"
      disabled={isPending}
      onClick={() => mutate({ submission_ids: [clip.submission_id], gold: false })}
    >
      {t('quality.gold.remove')}
    </Button>
  );
}
