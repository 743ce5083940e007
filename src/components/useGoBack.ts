import { useNavigate } from 'react-router-dom';

/** Back one step, or home in a tab that has no earlier step of ours. */
export function useGoBack() {
  const navigate = useNavigate();
  return () => void (window.history.state?.idx > 0 ? navigate(-1) : navigate('/', { replace: true }));
}
