import DoneIcon from '@mui/icons-material/CheckCircleRounded';
import GoIcon from '@mui/icons-material/ChevronRightRounded';
import ToDoIcon from '@mui/icons-material/RadioButtonUncheckedRounded';
import { List, ListItem, ListItemButton, ListItemText, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useT } from '../../i18n/index.ts';
import type { SetupStep } from './useSetupSteps.ts';

export function SetupChecklist({ steps }: { steps: SetupStep[] }) {
  const t = useT();
  const title = t('dashboard.setup.title');
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="h3">{title}</Typography>
        <Typography variant="body2" color="textSecondary" sx={{ flexShrink: 0 }}>
          {t('dashboard.setup.progress', {
            done: steps.filter(({ done }) => done).length,
            total: steps.length,
          })}
        </Typography>
      </Stack>
      <List dense aria-label={title} sx={{ mx: -1, pb: 0 }}>
        {steps.map(({ name, to, done }) => (
          <ListItem key={name} disablePadding>
            <ListItemButton component={Link} to={to} sx={{ px: 1, gap: 1.25, borderRadius: 1 }}>
              {done ? (
                <DoneIcon fontSize="small" color="success" titleAccess={t('dashboard.setup.done')} />
              ) : (
                <ToDoIcon fontSize="small" color="disabled" />
              )}
              <ListItemText primary={t(`dashboard.setup.steps.${name}`)} />
              <GoIcon fontSize="small" color="action" />
            </ListItemButton>
          </ListItem>
        ))}
      </List>
    </>
  );
}
