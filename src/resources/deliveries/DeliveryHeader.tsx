import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { Delivery } from '#contract/api/deliveries';
import { BackButton } from '../../components/BackButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { StateField } from './StateField.tsx';

/** Its children are the buttons beside the title. */
export function DeliveryHeader({ delivery, children }: { delivery: Delivery; children: ReactNode }) {
  const t = useT();
  const { name, company, source_name, created_at } = delivery;
  const words = { company: company.name, source: source_name, date: useFormat().dateTime(created_at) };
  return (
    <PageHeader
      back={<BackButton />}
      title={name}
      subtitle={
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center' }}>
          <StateField />
          {t('deliveries.from', words)}
        </Stack>
      }
    >
      {children}
    </PageHeader>
  );
}
