import { loadAllMessages } from '../../src/i18n/index.ts';

// These tests import screens directly, where the console's `lazyNamed` would fetch their messages.
await loadAllMessages();
