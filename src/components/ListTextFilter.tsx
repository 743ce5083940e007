import { TextField } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useListFilter } from './listFilters.tsx';

const pauseMs = 300;

/** Sets one filter of the surrounding list when the typing pauses. */
export function ListTextFilter({ name, label }: { name: string; label: string }) {
  const { value = '', onChange } = useListFilter(name);
  const [draft, setDraft] = useState<string>();
  if (draft === value) setDraft(undefined);

  const apply = useEffectEvent(onChange);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => apply(draft), pauseMs);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <TextField
      type="search"
      label={label}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      slotProps={{ htmlInput: { maxLength: 200 } }}
      sx={{ width: { xs: '100%', sm: 170 } }}
    />
  );
}
