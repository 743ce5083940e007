import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { type MessageKey, useT } from '../i18n/index.ts';

type Props = { label: MessageKey } & ({ to: string } | { onClick: () => void });

export const AddButton = ({ label, ...action }: Props) => (
  <Button
    variant="contained"
    startIcon={<AddIcon />}
    {...('to' in action && { component: Link })}
    {...action}
  >
    {useT()(label)}
  </Button>
);
