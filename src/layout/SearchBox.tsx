import SearchIcon from '@mui/icons-material/Search';
import { Box, IconButton, InputBase } from '@mui/material';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCan } from '../authProvider/index.ts';
import { listLink } from '../components/listLink.ts';
import { useT } from '../i18n/index.ts';

/** On a phone it is an icon, and covers the top bar while it has the focus. */
export function SearchBox() {
  const t = useT();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const hint = t(useCan('manage') ? 'recordings.search.all' : 'recordings.search.own');

  return (
    <Box
      component="form"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        if (!text.trim()) return input.current?.focus();
        void navigate(listLink('/search', { q: text.trim() }));
        setText('');
        input.current?.blur();
      }}
      sx={({ breakpoints, palette }) => ({
        display: 'flex',
        alignItems: 'center',
        flex: '0 1 340px',
        minWidth: 0,
        ml: { sm: 1 },
        borderRadius: 1,
        bgcolor: 'background.default',
        '&:has(input:focus)': { outline: `2px solid ${palette.primary.main}` },
        [breakpoints.down('sm')]: {
          flex: '0 0 36px',
          overflow: 'hidden',
          '&:has(input:focus)': { position: 'absolute', inset: '10px 8px', zIndex: 1 },
        },
      })}
    >
      <IconButton
        type="submit"
        aria-label={t('recordings.search.open')}
        onMouseDown={(event) => event.preventDefault()}
      >
        <SearchIcon fontSize="small" />
      </IconButton>
      <InputBase
        type="search"
        fullWidth
        inputRef={input}
        value={text}
        placeholder={hint}
        onChange={(event) => setText(event.target.value)}
        slotProps={{ input: { 'aria-label': hint, maxLength: 200 } }}
        sx={{ pr: 1, '& input::placeholder': { color: 'text.secondary', opacity: 1 } }}
      />
    </Box>
  );
}
