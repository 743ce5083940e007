import ExpandIcon from '@mui/icons-material/ExpandMoreRounded';
import { Button, Menu, MenuItem } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { type MessageKey, useT } from '../../i18n/index.ts';

interface Props {
  label: MessageKey;
  icon: ReactNode;
  disabled?: boolean;
  items: { label: MessageKey; onClick: () => void }[];
}

export function MenuButton({ label, icon, disabled, items }: Props) {
  const t = useT();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = () => setAnchor(undefined);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={icon}
        endIcon={<ExpandIcon />}
        aria-haspopup="menu"
        disabled={disabled}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t(label)}
      </Button>
      <Menu open={!!anchor} anchorEl={anchor} onClose={close}>
        {items.map((item) => (
          <MenuItem
            key={item.label}
            onClick={() => {
              close();
              item.onClick();
            }}
          >
            {t(item.label)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
