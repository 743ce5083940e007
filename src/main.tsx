import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { Boot } from './Boot.tsx';
import { ignoreDoublePresses } from './ignoreDoublePresses.ts';

ignoreDoublePresses(document);

const router = createBrowserRouter([{ path: '*', element: <Boot /> }]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
