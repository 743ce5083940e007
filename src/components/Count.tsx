import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useFormat } from '../i18n/index.ts';

/** A number that leads to the rows behind it, where there are any and the viewer may see them. */
export function Count({ value, to }: { value: number | undefined; to: string | undefined }) {
  const text = useFormat().number(value);
  if (!value || !to) return text;
  return (
    <Link
      component={RouterLink}
      to={to}
      onClick={(event) => event.stopPropagation()}
      sx={{ fontWeight: 600 }}
    >
      {text}
    </Link>
  );
}
