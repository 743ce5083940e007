import MoreIcon from '@mui/icons-material/MoreVert';
import { IconButton, Menu, MenuItem } from '@mui/material';
import { useState } from 'react';
import { can } from '#contract/roles';
import type { User } from '#contract/api/users';
import { useBackend } from '../../dataProvider/index.ts';
import { type MessageKey, useT } from '../../i18n/index.ts';
import { ResetIdentityDialog, RoleDialog } from './accountDialogs.tsx';
import { useSignInLink } from './useSignInLink.tsx';
import { nameOf } from './nameOf.ts';

export function AccountMenu({ user }: { user: User }) {
  const t = useT();
  const link = useSignInLink(user);
  const binds = useBackend().has('back_office');
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [dialog, setDialog] = useState<'role' | 'identity'>();
  const close = () => setDialog(undefined);

  const item = (label: MessageKey, act: () => void) => (
    <MenuItem
      onClick={() => {
        setAnchor(undefined);
        act();
      }}
    >
      {t(label)}
    </MenuItem>
  );

  return (
    <>
      <IconButton
        size="small"
        aria-haspopup="menu"
        aria-label={t('users.accounts.more', { name: nameOf(user) })}
        disabled={!user.email}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreIcon fontSize="small" />
      </IconButton>
      <Menu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {item('users.changeRole.action', () => setDialog('role'))}
        {link.offered && !user.deleted_at && can(user.role, 'review') && item('users.link.action', link.make)}
        {binds && user.identity_bound && item('users.resetIdentity.action', () => setDialog('identity'))}
      </Menu>
      {dialog === 'role' && <RoleDialog user={user} onClose={close} />}
      {dialog === 'identity' && <ResetIdentityDialog user={user} onClose={close} />}
      {link.dialog}
    </>
  );
}
