import { useNavigate } from 'react-router-dom';

/** Goes back one page. In a tab with no earlier page of the console it does `otherwise`, or goes to the home page. */
export function useGoBack(otherwise?: () => void) {
  const navigate = useNavigate();
  return () => {
    if (window.history.state?.idx > 0) void navigate(-1);
    else if (otherwise) otherwise();
    else void navigate('/', { replace: true });
  };
}
