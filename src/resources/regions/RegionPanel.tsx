import AddIcon from '@mui/icons-material/AddRounded';
import HearIcon from '@mui/icons-material/HearingRounded';
import { IconButton, Stack, ToggleButton, Typography } from '@mui/material';
import { type ReactNode, useMemo, useState } from 'react';
import { isMute } from '#contract/regions';
import type { Playback } from '../../components/player/Playback.ts';
import { useStretches } from '../../components/player/useStretches.ts';
import { Segments } from '../../components/Segments.tsx';
import { useT } from '../../i18n/index.ts';
import { CategoryDialog } from '../categories/index.ts';
import { useRegionWords } from './appearance.ts';
import type { RegionDraft } from './RegionDraft.ts';
import { RegionList } from './RegionList.tsx';
import { useAddRegion } from './useAddRegion.ts';
import { useDraftState } from './useRegionDraft.ts';
import { useRegionKeys } from './useRegionKeys.ts';

interface Props {
  draft: RegionDraft;
  playback: Playback;
  /** The recording's own category. */
  categoryId: string;
  /** While it is editable, it takes its keys from the whole page. */
  editable?: boolean;
  /** Shown under the list. */
  children?: ReactNode;
}

const tools = ['own', 'other', 'mute'] as const;
/** The length of a region that is added with the button. */
const ADDED_S = 1;

const offScreen = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
} as const;

/** The tools for marking a recording, and the list of its regions. It also makes the player follow the mutes. */
export function RegionPanel({ draft, playback, categoryId, editable = false, children }: Props) {
  const t = useT();
  const { nameOf, timesOf } = useRegionWords();
  const add = useAddRegion(draft);
  const { regions, selected, tool, startedAt, unnamed } = useDraftState(draft);
  // It holds the draft, so that the next clip's mutes are silent again.
  const [hearingMutesOf, setHearingMutesOf] = useState<RegionDraft>();
  const hearsMutes = hearingMutesOf === draft;
  const toggleMutes = () => setHearingMutesOf(hearsMutes ? undefined : draft);
  const silenced = useMemo(() => (hearsMutes ? [] : regions.filter(isMute)), [hearsMutes, regions]);
  const listenTo = useStretches(playback, silenced);
  useRegionKeys(draft, playback, { enabled: editable, listenTo, toggleMutes });

  function addAtPlayhead() {
    const from = Math.min(playback.media.currentTime, draft.duration - ADDED_S);
    add(tool, from, from + ADDED_S);
  }

  return (
    <Stack sx={{ pt: 1.5, gap: 1, borderTop: 1, borderColor: 'divider', position: 'relative' }}>
      <Stack direction="row" sx={{ gap: 1, minHeight: 30, alignItems: 'center', flexWrap: 'wrap' }}>
        <Typography variant="h3">{t('regions.title')}</Typography>
        <Typography
          variant="caption"
          color="textSecondary"
          sx={{ flex: '1 1 0', minWidth: 110, lineHeight: 1.2 }}
        >
          {editable && t(startedAt === undefined ? 'regions.hint' : 'regions.endHint')}
        </Typography>
        {regions.some(isMute) && (
          <ToggleButton
            value="hear"
            size="small"
            selected={hearsMutes}
            onChange={toggleMutes}
            data-repeatable
            sx={{ px: 1, py: 0.25, gap: 0.5 }}
          >
            <HearIcon sx={{ fontSize: 16 }} />
            {t('regions.hearMutes')}
          </ToggleButton>
        )}
        {editable && (
          <Stack direction="row" sx={{ gap: 0.5, alignItems: 'center' }}>
            <Segments
              label={t('regions.tool')}
              value={tool}
              onChange={draft.setTool}
              choices={tools.map((id) => ({ id, name: t(`regions.tools.${id}`) }))}
            />
            <IconButton
              size="small"
              aria-label={t('regions.add')}
              title={t('regions.add')}
              onClick={addAtPlayhead}
            >
              <AddIcon fontSize="small" />
            </IconButton>
          </Stack>
        )}
      </Stack>
      <RegionList draft={draft} editable={editable} onListen={listenTo} />
      <div aria-live="polite" style={offScreen}>
        {startedAt === undefined
          ? selected && `${nameOf(selected)}, ${timesOf(selected)}`
          : t('regions.endHint')}
      </div>
      {children}
      {unnamed && (
        <CategoryDialog
          title={t('regions.other.title')}
          text={t('regions.other.text', { times: timesOf(unnamed) })}
          label={t('regions.other.label')}
          except={categoryId}
          onChoose={(category) => draft.name(category)}
          onClose={() => draft.name(undefined)}
        />
      )}
    </Stack>
  );
}
