import AirIcon from '@mui/icons-material/AirOutlined';
import AlarmIcon from '@mui/icons-material/AlarmOutlined';
import YellIcon from '@mui/icons-material/CampaignOutlined';
import DoorbellIcon from '@mui/icons-material/DoorbellOutlined';
import KettleIcon from '@mui/icons-material/EmojiFoodBeverageOutlined';
import SoundIcon from '@mui/icons-material/GraphicEqOutlined';
import ApplianceIcon from '@mui/icons-material/KitchenOutlined';
import DogIcon from '@mui/icons-material/PetsOutlined';
import DoorIcon from '@mui/icons-material/SensorDoorOutlined';
import ClapIcon from '@mui/icons-material/SignLanguageOutlined';
import WaterIcon from '@mui/icons-material/WaterDropOutlined';
import { createSvgIcon, type SvgIcon } from '@mui/material';
import { slugOf } from '#contract/categories';

const line = {
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;
const CatIcon = createSvgIcon(
  <path {...line} d="M4 4l5 3h6l5-3v9c0 4-3.5 7-8 7s-8-3-8-7zM9 12v.5M15 12v.5M11 16h2" />,
  'Cat',
);
const SirenIcon = createSvgIcon(
  <path {...line} d="M7 19v-6a5 5 0 0 1 10 0v6M4 20h16M12 2v2M4 5l1.5 1.5M20 5l-1.5 1.5" />,
  'Siren',
);

/** Each standard category's icon and hue. */
const iconsBySlug = new Map<string, [typeof SvgIcon, number]>([
  ['hairdryer', [AirIcon, 320]],
  ['doorbell', [DoorbellIcon, 40]],
  ['dog-sounds', [DogIcon, 22]],
  ['clap', [ClapIcon, 140]],
  ['cat-sounds', [CatIcon, 275]],
  ['appliance-alarm', [AlarmIcon, 345]],
  ['appliance-sounds', [ApplianceIcon, 230]],
  ['kettle-boiling', [KettleIcon, 95]],
  ['knock', [DoorIcon, 55]],
  ['siren', [SirenIcon, 2]],
  ['water-running', [WaterIcon, 203]],
  ['yell', [YellIcon, 252]],
]);

export function CategoryIcon({ name, size = 28 }: { name: string | undefined; size?: number }) {
  const [Icon, hue] = iconsBySlug.get(slugOf(name ?? '')) ?? [SoundIcon, 176];
  return (
    <Icon
      sx={({ palette }) => ({
        flexShrink: 0,
        fontSize: size,
        p: `${size / 5}px`,
        borderRadius: `${size / 3.5}px`,
        color: `hsl(${hue} 60% ${palette.mode === 'dark' ? 72 : 33}%)`,
        bgcolor: `hsl(${hue} 65% 50% / 14%)`,
      })}
    />
  );
}
