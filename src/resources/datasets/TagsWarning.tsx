import { Alert } from '@mui/material';
import { useT } from '../../i18n/index.ts';

export const TagsWarning = () => <Alert severity="warning">{useT()('dataset.tags')}</Alert>;
