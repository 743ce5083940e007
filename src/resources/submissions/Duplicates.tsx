import DuplicateIcon from '@mui/icons-material/FileCopyOutlined';
import { alpha, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { Analysis } from '#contract/api/submissions';
import { levellingGain } from '../../components/player/levelling.ts';
import { useT } from '../../i18n/index.ts';
import { MatchPlayer } from './MatchPlayer.tsx';

const listed = 5;

/** The earlier recordings that this one matches. Their audio is all that a reviewer learns of them. */
export function Duplicates({ id, analysis }: { id: string; analysis: Analysis }) {
  const t = useT();
  const gainDb = levellingGain(analysis);
  const matches = analysis.duplicates.slice(0, listed);
  const unlisted = analysis.duplicates.length - matches.length;
  // Each press of the D key plays the next match.
  const [nextMatch, setNextMatch] = useState(0);

  return (
    <Stack
      role="group"
      aria-label={t('submission.duplicates.title')}
      sx={{ p: 1.5, gap: 1, borderRadius: 1.25, bgcolor: ({ palette }) => alpha(palette.warning.main, 0.07) }}
    >
      <Typography variant="h3" sx={{ display: 'flex', gap: 1, alignItems: 'center' }}>
        <DuplicateIcon color="warning" fontSize="small" />
        {t('submission.duplicates.title')}
      </Typography>
      {matches.map(({ submission_id, kind }, index) => (
        <MatchPlayer
          key={submission_id}
          id={id}
          matchId={submission_id}
          label={t(`submission.duplicates.${kind}`)}
          // The level of a similar recording is unknown, and it may be the loud original of a faint copy.
          gainDb={kind === 'identical' ? gainDb : Math.min(0, gainDb)}
          onKey={index === nextMatch ? () => setNextMatch((nextMatch + 1) % matches.length) : undefined}
        />
      ))}
      {!matches.length && <Typography variant="body2">{t('submission.duplicates.withdrawn')}</Typography>}
      {unlisted > 0 && (
        <Typography variant="body2" color="textSecondary">
          {t('submission.duplicates.more', { count: unlisted })}
        </Typography>
      )}
    </Stack>
  );
}
