import { useNavigate } from 'react-router-dom';

/** Goes back one page, or to the home page when this tab has no earlier page of the console. */
export function useGoBack() {
  const navigate = useNavigate();
  return () => void (window.history.state?.idx > 0 ? navigate(-1) : navigate('/', { replace: true }));
}
