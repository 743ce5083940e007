import UndoIcon from '@mui/icons-material/UndoRounded';
import { Button } from '@mui/material';
import type { Disagreement } from '#contract/api/checks';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { Opinion } from './Opinion.tsx';

export function SettledOutcome({
  disagreement: { id, settlement, filed_category },
}: {
  disagreement: Disagreement;
}) {
  const t = useT();
  const { call } = useConsoleData();
  const undo = useCommand(() => call('POST /admin/disagreements/:id/undo', { params: { id } }), {
    failure: 'quality.disagreements.undoFailed',
    success: () => t('quality.disagreements.undone'),
  });
  if (!settlement) return null;
  return (
    <div>
      <Opinion {...settlement} reviewer={settlement.by} filedIn={filed_category} />
      {settlement.undoable && (
        <Button size="small" startIcon={<UndoIcon />} disabled={undo.isPending} onClick={() => undo.mutate()}>
          {t('review.undo.button')}
        </Button>
      )}
    </div>
  );
}
