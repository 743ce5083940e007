#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/server/cli/main.js', import.meta.url);
if (!existsSync(main)) {
  console.error('Earshot is not built yet. Run `npm install && npm run build` in its folder.');
  process.exit(1);
}
// The S3 client is pinned, and its notice about later versions would break the stream of JSON log lines.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
await import(main.href);
