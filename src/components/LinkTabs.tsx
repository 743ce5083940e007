import { Tab, Tabs } from '@mui/material';
import { Link } from 'react-router-dom';

interface LinkTabsProps {
  value: string;
  tabs: { value: string; label: string; to: string }[];
}

/** The tabs at the top of a card. Each has its own address, so Back and a bookmark work. */
export const LinkTabs = ({ value, tabs }: LinkTabsProps) => (
  <Tabs value={value} variant="scrollable" scrollButtons={false} sx={{ px: 1 }}>
    {tabs.map((tab) => (
      <Tab key={tab.value} component={Link} {...tab} />
    ))}
  </Tabs>
);
