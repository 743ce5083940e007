import { alpha, type ThemeOptions } from '@mui/material/styles';

const light = {
  mode: 'light',
  primary: { main: '#0a6b66', contrastText: '#ffffff' },
  secondary: { main: '#4a56a6' },
  success: { main: '#176b3a' },
  warning: { main: '#805300' },
  error: { main: '#b3261e' },
  info: { main: '#1f5ca8' },
  background: { default: '#f4f7f7', paper: '#ffffff' },
  text: { primary: '#142023', secondary: '#516166' },
  divider: '#dfe6e7',
} as const;

const dark = {
  mode: 'dark',
  primary: { main: '#5ed3c6', contrastText: '#062522' },
  secondary: { main: '#aab4f8' },
  success: { main: '#72d69a', contrastText: '#06240f' },
  warning: { main: '#efc15f' },
  error: { main: '#ff9d94', contrastText: '#330906' },
  info: { main: '#8fbdf7' },
  background: { default: '#0d1315', paper: '#151d20' },
  text: { primary: '#e6eeef', secondary: '#a0b0b4' },
  divider: '#273337',
} as const;

function themeOf(palette: typeof light | typeof dark): ThemeOptions {
  const focusRing = { outline: `2px solid ${palette.primary.main}`, outlineOffset: 2 };
  const selected = { color: palette.primary.main, backgroundColor: alpha(palette.primary.main, 0.1) };
  return {
    palette,
    shape: { borderRadius: 8 },
    typography: {
      fontFamily: '"Inter Variable", system-ui, sans-serif',
      h1: { fontSize: '1.5rem', fontWeight: 650, letterSpacing: '-0.02em', lineHeight: 1.25 },
      h2: { fontSize: '1rem', fontWeight: 620, letterSpacing: '-0.01em', lineHeight: 1.5 },
      h3: { fontSize: '0.875rem', fontWeight: 620, lineHeight: 1.5 },
      body1: { fontSize: '0.9375rem' },
      button: { textTransform: 'none', fontWeight: 580 },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          'a:focus-visible, [tabindex="0"]:not([role="combobox"]):focus-visible': focusRing,
          '@media (prefers-reduced-motion: reduce)': { '*': { transitionDuration: '0s !important' } },
        },
      },
      MuiButtonBase: {
        defaultProps: { disableRipple: true },
        styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
      },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: { root: { whiteSpace: 'nowrap' } },
      },
      MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
      MuiCard: { defaultProps: { variant: 'outlined' }, styleOverrides: { root: { borderRadius: 12 } } },
      MuiDialog: {
        styleOverrides: {
          paper: {
            borderRadius: 14,
            border: `1px solid ${palette.divider}`,
            // The content scrolls between the title and the buttons, also when a form holds all three.
            '& > form': { display: 'flex', flexDirection: 'column', minHeight: 0 },
          },
        },
      },
      MuiDialogTitle: { styleOverrides: { root: { fontSize: '1.125rem', fontWeight: 620 } } },
      MuiDialogActions: {
        styleOverrides: { root: { padding: '8px 24px 20px', flexWrap: 'wrap', rowGap: 8 } },
      },
      MuiTextField: { defaultProps: { size: 'small', variant: 'outlined' } },
      MuiFormControl: { defaultProps: { size: 'small', variant: 'outlined' } },
      MuiInputBase: { styleOverrides: { root: { fontSize: '0.875rem' } } },
      MuiInputLabel: { styleOverrides: { root: { fontSize: '0.875rem' } } },
      MuiFormControlLabel: { styleOverrides: { label: { fontSize: '0.875rem' } } },
      MuiMenuItem: {
        styleOverrides: {
          root: {
            '&, & .MuiListItemText-primary': { fontSize: '0.875rem' },
            '&.Mui-focusVisible': { outlineOffset: -2 },
          },
        },
      },
      MuiLink: { defaultProps: { underline: 'hover' } },
      MuiTab: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -4 } } } },
      MuiLinearProgress: { styleOverrides: { root: { height: 6, borderRadius: 3 } } },
      MuiListItemButton: {
        styleOverrides: {
          root: { '&.Mui-focusVisible': { outlineOffset: -2 }, '&[aria-current="page"]': selected },
        },
      },
      MuiToggleButton: {
        styleOverrides: {
          root: { color: palette.text.secondary, whiteSpace: 'nowrap', '&.Mui-selected': selected },
        },
      },
      MuiTableCell: {
        styleOverrides: {
          root: { borderColor: palette.divider, fontVariantNumeric: 'tabular-nums' },
          head: { color: palette.text.secondary, fontSize: '0.8125rem', fontWeight: 560 },
        },
      },
      RaFilterForm: { defaultProps: { debounce: 250 } as object },
      RaConfirm: {
        defaultProps: { fullWidth: true, maxWidth: 'xs' },
        styleOverrides: {
          root: {
            '& .MuiButton-startIcon': { display: 'none' },
            '& .MuiButton-root': { color: 'inherit', paddingInline: 16 },
            '& .ra-confirm.RaConfirm-confirmWarning': {
              color: palette.background.paper,
              backgroundColor: palette.error.main,
            },
          },
        },
      },
      MuiCheckbox: {
        defaultProps: {
          size: 'small',
          // react-admin labels a row's checkbox on its wrapper, where a screen reader does not look.
          slotProps: {
            root: { 'aria-label': undefined },
            input: (props) => ({ 'aria-label': props['aria-label'] }),
          },
        },
      },
    },
  };
}

export const lightTheme = themeOf(light);
export const darkTheme = themeOf(dark);
