import PauseIcon from '@mui/icons-material/PauseRounded';
import PlayIcon from '@mui/icons-material/PlayArrowRounded';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useCan } from '../../authProvider/index.ts';
import { Key } from '../../components/Key.tsx';
import { Playback } from '../../components/player/Playback.ts';
import { Timeline } from '../../components/player/Timeline.tsx';
import { usePlaybackState } from '../../components/player/usePlaybackState.ts';
import { ShortId } from '../../components/ShortId.tsx';
import { useKeys } from '../../components/useKeys.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

interface Props {
  id: string;
  matchId: string;
  label: string;
  gainDb: number;
  /** This is set on the match that the D key plays next, and is called when it does. */
  onKey?: () => void;
}

export function MatchPlayer({ id, matchId, label, gainDb, onKey }: Props) {
  const t = useT();
  const admin = useCan('manage');
  const dataProvider = useConsoleData();
  const [playback] = useState(() => {
    const params = { id, match_id: matchId };
    const renew = async () =>
      (await dataProvider.call('GET /submission/:id/duplicates/:match_id', { params })).url;
    return new Playback({ renew, gainDb });
  });
  const { status, playing, duration = 0 } = usePlaybackState(playback);

  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    holder.current?.append(playback.media);
    return () => playback.release();
  }, [playback]);

  // The audio is fetched at the first press, because most matches are never played.
  const toggle = () => (status === 'ready' || playing ? playback.toggle() : playback.playAfresh());
  useKeys({
    d:
      onKey &&
      (() => {
        toggle();
        onKey();
      }),
  });

  return (
    <Stack direction="row" sx={{ columnGap: 2, alignItems: 'center', flexWrap: 'wrap' }}>
      <div ref={holder} hidden />
      <Button
        size="small"
        variant="outlined"
        startIcon={playing ? <PauseIcon /> : <PlayIcon />}
        onClick={toggle}
      >
        {t(playing ? 'submission.duplicates.pause' : 'submission.duplicates.play')}
        {onKey && (
          <Key aria-hidden sx={{ ml: 1 }}>
            D
          </Key>
        )}
      </Button>
      <Typography variant="body2">
        {label} {admin && <ShortId id={matchId} to={`/content/${matchId}`} />}
      </Typography>
      <Box sx={{ flex: '1 1 160px' }}>
        {status === 'ready' && <Timeline playback={playback} duration={duration} zoom={1} />}
        {status === 'failed' && (
          <Typography role="alert" variant="body2" color="error">
            {t('player.failed')}
          </Typography>
        )}
      </Box>
    </Stack>
  );
}
