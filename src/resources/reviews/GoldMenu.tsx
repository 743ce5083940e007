import ExpandIcon from '@mui/icons-material/ExpandMoreRounded';
import GoldIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { Button, Menu, MenuItem } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { useT } from '../../i18n/index.ts';
import { useGold } from './useGold.ts';

export function GoldMenu({ submissionIds }: { submissionIds: () => string[] }) {
  const t = useT();
  const { selectedIds, onUnselectItems } = useListContext();
  const { mutate, isPending } = useGold();
  const [anchor, setAnchor] = useState<HTMLElement>();

  function mark(gold: boolean) {
    setAnchor(undefined);
    mutate({ submission_ids: submissionIds(), gold }, { onSuccess: () => onUnselectItems() });
  }

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<GoldIcon />}
        endIcon={<ExpandIcon />}
        aria-haspopup="menu"
        disabled={isPending || !selectedIds.length}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ mr: 1.5 }}
      >
        {t('review.gold.label')}
      </Button>
      <Menu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        <MenuItem onClick={() => mark(true)}>{t('review.gold.mark')}</MenuItem>
        <MenuItem onClick={() => mark(false)}>{t('review.gold.unmark')}</MenuItem>
      </Menu>
    </>
  );
}
