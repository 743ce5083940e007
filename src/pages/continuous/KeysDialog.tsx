import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import { Key } from '../../components/Key.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

export function KeysDialog({ addedReasons, onClose }: { addedReasons: boolean; onClose: () => void }) {
  const t = useT();
  const predicts = useBackend().has('predictions');
  const marks = useBackend().has('regions');
  const groups = {
    deciding: {
      approve: ['A'],
      reject: ['1–9'],
      ...(addedReasons && { added: ['0'] }),
      move: ['M'],
      ...(predicts && { better: ['B'] }),
      skip: ['S'],
      undo: ['U'],
      notes: ['N'],
      leave: [t('continuous.keys.escape')],
      help: ['?'],
    },
    listening: {
      play: [t('continuous.keys.space')],
      replay: ['R'],
      seek: ['←', '→'],
      nudge: [',', '.'],
      speed: ['↓', '↑'],
      zoom: ['−', '+'],
      loop: ['L'],
      level: ['V'],
      match: ['D'],
    },
    marking: {
      start: ['I'],
      endOwn: ['O'],
      endOther: ['C'],
      endMute: ['X'],
      confirm: ['K'],
      select: ['J'],
      listenTo: ['P'],
      trim: ['Q', 'W'],
      remove: [t('continuous.keys.delete')],
      hearMutes: ['H'],
    },
  };
  type Action = keyof (typeof groups.deciding & typeof groups.listening & typeof groups.marking);
  const shown = (['deciding', 'listening', 'marking'] as const).filter(
    (group) => marks || group !== 'marking',
  );

  return (
    <Dialog
      open
      fullWidth
      maxWidth={marks ? 'md' : 'sm'}
      transitionDuration={0}
      onClose={onClose}
      onKeyDown={(event) => event.key === '?' && !event.repeat && onClose()}
    >
      <DialogTitle>{t('continuous.keys.title')}</DialogTitle>
      <DialogContent
        tabIndex={0}
        sx={{
          display: 'grid',
          gap: '16px 40px',
          gridTemplateColumns: 'repeat(auto-fit, minmax(220px, 1fr))',
        }}
      >
        {shown.map((group) => (
          <div key={group}>
            <Typography variant="h3">{t(`continuous.keys.${group}`)}</Typography>
            <Box component="dl" sx={{ m: 0, fontSize: '0.875rem' }}>
              {Object.entries(groups[group]).map(([action, keys]) => (
                <Stack
                  key={action}
                  direction="row"
                  sx={{ mt: 1.25, gap: 1, justifyContent: 'space-between' }}
                >
                  <dt>{t(`continuous.keys.${action as Action}`)}</dt>
                  <Stack component="dd" direction="row" sx={{ m: 0, gap: 0.5, alignItems: 'flex-start' }}>
                    {keys.map((key) => (
                      <Key key={key}>{key}</Key>
                    ))}
                  </Stack>
                </Stack>
              ))}
            </Box>
          </div>
        ))}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
