import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { useListFilter } from '../../components/listFilters.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

const pauseMs = 250;

/** Sets the list's `contributor_id`. One that came with the address is looked up for its name. */
export function ContributorFilter() {
  const t = useT();
  const { value: id, onChange } = useListFilter('contributor_id');
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), pauseMs);
    return () => clearTimeout(timer);
  }, [typed]);

  const found = useApiQuery(
    'GET /admin/contributors',
    { query: { q, limit: 20 } },
    { enabled: open, placeholderData: keepPreviousData },
  );
  const named = useApiQuery('GET /admin/contributors/:id', { params: { id: id ?? '' } }, { enabled: !!id });
  const options: { id: string; name: string }[] = found.data?.data ?? [];
  const name = named.data?.name ?? (named.isError ? id : t('common.loading'));
  const value = useMemo(() => (id ? { id, name: name ?? id } : null), [id, name]);

  return (
    <Autocomplete
      autoHighlight
      open={open}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      value={value}
      options={options}
      filterOptions={(all) => all}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      getOptionKey={(option) => option.id}
      getOptionLabel={(option) => option.name}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_, option) => onChange(option?.id)}
      loading={found.isLoading}
      loadingText={t('common.loading')}
      noOptionsText={t(found.isError ? 'common.loadFailed' : 'queue.contributor.noMatch')}
      clearText={t('queue.contributor.clear')}
      openText={t('queue.contributor.list')}
      closeText={t('common.close')}
      sx={{ width: { xs: '100%', sm: 230 } }}
      renderInput={(input) => <TextField {...input} label={t('submission.admin.contributor')} />}
    />
  );
}
