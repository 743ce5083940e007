import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  server: {
    // The Host header is kept, because the demo checks it against the Origin.
    proxy: {
      '/api': { target: `http://127.0.0.1:${process.env.EARSHOT_PORT ?? 4180}`, changeOrigin: false },
    },
  },
  build: {
    outDir: 'dist/console',
    emptyOutDir: true,
    // The server's content security policy takes fonts from its own origin only.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1100,
    rolldownOptions: {
      // Without this, one import from a resource's index.ts would bring the whole resource into the page.
      treeshake: {
        moduleSideEffects: [
          { test: /[\\/]src[\\/](resources|components)[\\/].*\.tsx?$/, sideEffects: false },
        ],
      },
    },
  },
});
