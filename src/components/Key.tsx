import { styled } from '@mui/material';

/** A key cap. One that is only a hint on a button is `aria-hidden`, and is left out on a touch screen. */
export const Key = styled('kbd')({
  display: 'inline-block',
  flexShrink: 0,
  boxSizing: 'border-box',
  minWidth: 22,
  padding: '0 5px',
  border: '1px solid color-mix(in srgb, currentColor 32%, transparent)',
  borderRadius: 5,
  font: 'inherit',
  fontSize: '0.75rem',
  fontWeight: 600,
  lineHeight: '20px',
  textAlign: 'center',
  '@media (hover: none) and (pointer: coarse)': { '&[aria-hidden]': { display: 'none' } },
});
