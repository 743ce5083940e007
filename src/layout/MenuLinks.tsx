import { Box, List, ListItem, ListItemButton, Typography } from '@mui/material';
import { type ComponentType, type ReactNode, useContext } from 'react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { can } from '#contract/roles';
import { useCurrentUser } from '../authProvider/index.ts';
import { type MessageKey, useT } from '../i18n/index.ts';
import { menuGroups } from '../resources/declaration.ts';
import { accessOf, ScreensContext, useSections } from './screens.ts';

export function MenuLinks({ onFollow }: { onFollow: () => void }) {
  const t = useT();
  const { role } = useCurrentUser();
  const { pathname, hash } = useLocation();
  const settingsSections = useSections('/settings');

  const links = useContext(ScreensContext).flatMap((screen) => {
    const { path, menu } = screen;
    const needs = menu?.only ?? accessOf(screen);
    if (!path || path.includes('#') || !menu) return [];
    if ((needs && !can(role, needs)) || (menu.unless && can(role, menu.unless))) return [];
    const sections = path === '/settings' ? settingsSections : [];
    const paths = [path, ...(menu.also ?? []), ...sections.map(({ name }) => `/${name}`)];
    const here = paths.some((own) => matchPath(`${own}/*`, pathname));
    return [{ ...menu, path, here, sections: here ? sections : [] }];
  });

  return [undefined, ...menuGroups].map((group) => {
    const members = links.filter((link) => link.group === group);
    if (!members.length) return null;
    return (
      <Box key={group ?? ''} sx={{ px: 1.5, py: 1 }}>
        {group && (
          <Typography
            color="textSecondary"
            sx={{
              px: 1.5,
              pb: 0.5,
              fontSize: '0.6875rem',
              fontWeight: 620,
              letterSpacing: '0.06em',
              textTransform: 'uppercase',
            }}
          >
            {t(`shell.menu.groups.${group}`)}
          </Typography>
        )}
        <List disablePadding sx={{ display: 'grid', gap: 0.25 }} onClick={onFollow}>
          {members.flatMap(({ path, label, icon, here, sections }) => [
            <MenuLink
              key={path}
              to={path}
              label={label}
              icon={icon}
              current={here && !sections.some((section) => section.hash === hash)}
            />,
            ...sections.map((section) => (
              <MenuLink
                key={section.hash}
                to={path + section.hash}
                label={section.label}
                current={section.hash === hash}
              />
            )),
          ])}
        </List>
      </Box>
    );
  });
}

interface LinkProps {
  to: string;
  label: MessageKey;
  /** A sub-link has no icon. */
  icon?: ComponentType;
  current: boolean;
}

const MenuLink = ({ to, label, icon: Icon, current }: LinkProps): ReactNode => (
  <ListItem disablePadding>
    <ListItemButton
      component={Link}
      to={to}
      aria-current={current ? 'page' : undefined}
      sx={{
        gap: 1.5,
        py: 0.75,
        pl: Icon ? 1.5 : 5.5,
        pr: 1,
        borderRadius: 1,
        color: 'text.secondary',
        fontSize: Icon ? '0.875rem' : '0.8125rem',
        fontWeight: 560,
        '& svg': { fontSize: 20 },
      }}
    >
      {Icon && <Icon />}
      {useT()(label)}
    </ListItemButton>
  </ListItem>
);
