import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// The contributor's page is built by itself, so that it shares no chunk with the console.
export default defineConfig({
  plugins: [react()],
  // The page is written for React. Preact runs the same code in a tenth of the bytes, which matters on a phone.
  resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
  base: '/contribute/',
  publicDir: false,
  build: {
    outDir: 'dist/contribute',
    emptyOutDir: true,
    // The server's content security policy takes scripts from its own origin only.
    assetsInlineLimit: 0,
    rolldownOptions: { input: 'contribute.html' },
  },
});
