import { Box, Button, NativeSelect, Stack } from '@mui/material';
import { useListPaginationContext } from 'react-admin';
import { useFormat, useT } from '../i18n/index.ts';

const pageSizes = [20, 50, 100];

/** At most five page numbers, with null where some are skipped. */
export function pageNumbers(page: number, pages: number): (number | null)[] {
  if (pages <= 5) return Array.from({ length: pages }, (_, index) => index + 1);
  const middle = Math.min(Math.max(page, 3), pages - 2);
  return [
    1,
    ...(middle > 3 ? [null] : []),
    middle - 1,
    middle,
    middle + 1,
    ...(middle < pages - 2 ? [null] : []),
    pages,
  ];
}

interface Props {
  /** `adjacent` shows Previous and Next, `ends` adds First and Last, and `numbered` adds page numbers. */
  steps?: 'adjacent' | 'ends' | 'numbered';
  hideSinglePage?: boolean;
  /** Tells two pagers on one screen apart. */
  label?: string;
}

export function Pager({ steps = 'ends', hideSinglePage, label }: Props) {
  const t = useT();
  const format = useFormat();
  const { page, perPage, total, setPage, setPerPage } = useListPaginationContext();
  if (!total) return null;
  const pages = Math.ceil(total / perPage);
  if (pages === 1 && hideSinglePage) return null;

  const step = (label: 'first' | 'previous' | 'next' | 'last', to: number) => (
    <Button
      size="small"
      color="inherit"
      disabled={to === page || to < 1 || to > pages}
      onClick={() => setPage(to)}
    >
      {t(`common.pager.${label}`)}
    </Button>
  );

  return (
    <Stack
      direction="row"
      sx={{
        px: 2,
        py: 1.5,
        gap: '8px 24px',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'center',
        borderTop: 1,
        borderColor: 'divider',
        fontSize: '0.8125rem',
        color: 'text.secondary',
      }}
    >
      <Box sx={{ mr: { sm: 'auto' } }}>
        {t('common.pager.showing', {
          from: format.number(Math.min(total, (page - 1) * perPage + 1)),
          to: format.number(Math.min(total, page * perPage)),
          total: format.number(total),
          page: format.number(page),
          pages: format.number(pages),
        })}
      </Box>
      <Stack component="label" direction="row" sx={{ gap: 1, alignItems: 'center' }}>
        {t('common.pager.perPage')}
        <NativeSelect
          disableUnderline
          value={perPage}
          onChange={(event) => setPerPage(Number(event.target.value))}
          sx={{ fontSize: 'inherit', '& select:focus-visible': { outline: 'auto' } }}
        >
          {[...new Set([...pageSizes, perPage])].map((size) => (
            <option key={size}>{size}</option>
          ))}
        </NativeSelect>
      </Stack>
      <Stack
        component="nav"
        data-repeatable
        aria-label={label ?? t('common.pager.label')}
        direction="row"
        sx={{
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'center',
          '& button': { minWidth: 28, px: { xs: 0.5, sm: 1 } },
        }}
      >
        {steps !== 'adjacent' && step('first', 1)}
        {step('previous', page - 1)}
        {steps === 'numbered' &&
          pageNumbers(page, pages).map((number, index) =>
            number === null ? (
              <span key={`gap${index}`} aria-hidden>
                …
              </span>
            ) : (
              <Button
                key={number}
                size="small"
                color={number === page ? 'primary' : 'inherit'}
                variant={number === page ? 'contained' : 'text'}
                aria-label={t('common.pager.page', { page: number })}
                aria-current={number === page ? 'page' : undefined}
                onClick={() => setPage(number)}
              >
                {number}
              </Button>
            ),
          )}
        {step('next', page + 1)}
        {steps !== 'adjacent' && step('last', pages)}
      </Stack>
    </Stack>
  );
}
