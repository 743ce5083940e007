import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ignoreDoublePresses } from '../ignoreDoublePresses.ts';
import { queryClient } from './api.ts';
import { App } from './App.tsx';
import './styles.css';

// This is the page on which contributors record. It is built apart from the console (see vite.contribute.config.ts).

ignoreDoublePresses(document);

const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  );
