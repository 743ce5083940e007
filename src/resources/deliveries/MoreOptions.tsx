import ExpandIcon from '@mui/icons-material/ExpandMoreRounded';
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import type { DeliveryChoices } from '#contract/api/deliveries';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { useT } from '../../i18n/index.ts';
import type { Choosing } from './usePreview.ts';

export const fieldGrid = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
};

const asianEncodings = ['shift_jis', 'gbk', 'big5', 'euc-kr'];
const offered = {
  time_zone: Intl.supportedValuesOf('timeZone'),
  encoding: [
    'utf-8',
    'utf-16le',
    'windows-1250',
    'windows-1251',
    'windows-1252',
    'windows-1254',
    ...asianEncodings,
  ],
  zip_encoding: ['utf-8', 'ibm866', 'windows-1252', ...asianEncodings],
};

/** The choices that few batches need. They are open from the start if one of them has been made. */
export function MoreOptions({ isZip, choices, choose }: Choosing & { isZip: boolean }) {
  const t = useT();
  const [open, setOpen] = useState(
    !!(choices.date_order ?? choices.time_zone ?? choices.encoding ?? choices.zip_encoding),
  );
  return (
    <div>
      <Button
        size="small"
        aria-expanded={open}
        endIcon={<ExpandIcon sx={{ rotate: open ? '180deg' : undefined }} />}
        onClick={() => setOpen(!open)}
        sx={{ ml: -0.5 }}
      >
        {t('deliveries.options.more')}
      </Button>
      {open && (
        <Box sx={{ ...fieldGrid, mt: 2 }}>
          <ChoiceSelect
            fullWidth
            label={t('deliveries.options.date_order')}
            none={t('deliveries.options.automatic')}
            value={choices.date_order}
            choices={(['dmy', 'mdy', 'ymd'] as const).map((id) => ({
              id,
              name: t(`deliveries.options.${id}`),
            }))}
            onChange={(order) => choose({ date_order: order as DeliveryChoices['date_order'] })}
          />
          {(['time_zone', 'encoding', ...(isZip ? (['zip_encoding'] as const) : [])] as const).map(
            (option) => (
              <ChoiceSelect
                key={option}
                fullWidth
                label={t(`deliveries.options.${option}`)}
                none={option === 'time_zone' ? 'UTC' : t('deliveries.options.automatic')}
                value={choices[option]}
                choices={offered[option].map((name) => ({ id: name, name }))}
                onChange={(name) => choose({ [option]: name })}
              />
            ),
          )}
        </Box>
      )}
    </div>
  );
}
