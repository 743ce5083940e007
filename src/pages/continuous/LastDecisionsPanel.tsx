import UndoIcon from '@mui/icons-material/UndoRounded';
import { Box, IconButton, Typography } from '@mui/material';
import { memo } from 'react';
import { Key } from '../../components/Key.tsx';
import { Panel } from '../../components/Panel.tsx';
import { useT } from '../../i18n/index.ts';
import { DecisionLine } from '../../resources/outbox/index.ts';
import type { LastDecision } from './LastDecisions.ts';

type OnUndo = (decided: LastDecision) => void;

export function LastDecisionsPanel({ decisions, onUndo }: { decisions: LastDecision[]; onUndo: OnUndo }) {
  const t = useT();
  return (
    <Panel
      title={t('continuous.last')}
      action={
        decisions.length > 0 && (
          <Typography
            aria-hidden
            variant="caption"
            color="textSecondary"
            sx={{ '@media (hover: none)': { display: 'none' } }}
          >
            {t('review.undo.button')} <Key sx={{ ml: 0.5 }}>U</Key>
          </Typography>
        )
      }
    >
      {decisions.length ? (
        <Box component="ol" sx={{ m: 0, p: 0, '& li': { display: 'flex', alignItems: 'center', gap: 0.5 } }}>
          {decisions.map((decided) => (
            <Row key={decided.id} decided={decided} onUndo={onUndo} />
          ))}
        </Box>
      ) : (
        <Typography variant="body2" color="textSecondary">
          {t('continuous.noneYet')}
        </Typography>
      )}
    </Panel>
  );
}

const Row = memo(function Row({ decided, onUndo }: { decided: LastDecision; onUndo: OnUndo }) {
  const label = useT()('continuous.undoOne', { id: decided.submission_id.slice(0, 6) });
  return (
    <li>
      <DecisionLine decided={decided} />
      <IconButton aria-label={label} title={label} onClick={() => onUndo(decided)} sx={{ mr: -1 }}>
        <UndoIcon fontSize="small" />
      </IconButton>
    </li>
  );
});
