import PlayIcon from '@mui/icons-material/PlayArrowRounded';
import { Box, ListItemButton, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Submission } from '#contract/api/submissions';
import { Badge } from '../../components/Badge.tsx';
import { ConfidenceBadge, FlagBadges } from '../../components/badges.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryIcon, useCategoryName } from '../../resources/categories/index.ts';

interface Props {
  submission: Submission;
  showScore: boolean;
  /** Its decision is still in the outbox. */
  unsent: boolean;
}

export function AssignedRow({ submission, showScore, unsent }: Props) {
  const t = useT();
  const format = useFormat();
  const category = useCategoryName(submission);

  return (
    <li>
      <ListItemButton
        component={Link}
        to={`/review/${submission.id}`}
        sx={{ gap: { xs: 1.5, sm: 2 }, px: { xs: 1.5, sm: 2.5 }, py: 1.5 }}
      >
        <CategoryIcon name={category.name} size={40} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography noWrap sx={{ fontWeight: 580 }}>
            {category.label}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            <ShortId id={submission.id} length={6} /> · {format.relative(submission.submitted_at)}
          </Typography>
        </Box>
        <Stack
          direction={{ xs: 'column', sm: 'row' }}
          sx={{ gap: { xs: 0.5, sm: 1 }, alignItems: { xs: 'flex-end', sm: 'center' } }}
        >
          {unsent && <Badge tone="info">{t('outbox.waiting')}</Badge>}
          <FlagBadges flags={submission.flags} />
          {showScore && (
            <>
              <Typography
                variant="caption"
                color="textSecondary"
                sx={{ ml: 1, display: { xs: 'none', sm: 'block' } }}
              >
                {t('submission.confidence.label')}
              </Typography>
              <Box sx={{ minWidth: { sm: 68 } }}>
                <ConfidenceBadge score={submission.ai_confidence} />
              </Box>
            </>
          )}
        </Stack>
        <PlayIcon
          titleAccess={t('dashboard.qa.open')}
          sx={{
            p: 0.75,
            fontSize: 36,
            borderRadius: '50%',
            color: 'primary.contrastText',
            bgcolor: 'primary.main',
          }}
        />
      </ListItemButton>
    </li>
  );
}
