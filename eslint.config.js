import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const never = (regex, message) => ({ regex, message });
const imports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const noServer = never('(^|/)server/|^node:', 'The console reaches the server over HTTP only.');
const noIconBarrel = never('^@mui/icons-material$', 'Import icons by path.');
const noConsole = never('(^|/)src/', 'The server never imports the console.');
const noContractPath = never('\\./contract/', 'Import the contract as #contract.');
const inConsole = [noServer, noIconBarrel, noContractPath];
const inServer = [noConsole, noContractPath];
const otherResource = never(
  '^\\.\\./[^./][^/]*/(?!index\\.ts$)',
  'Reach another resource through its index.ts.',
);

// Both lists go from the bottom up. Each part may import only from the rows before its own.
const serverLayers = [
  ['errors.ts'],
  ['config.ts', 'dateRange.ts', 'money.ts'],
  ['files'],
  ['db', 'adapters', 'audio', 'manifests'],
  ['context.ts'],
  ['http'],
  ['modules'],
  ['routes.ts', 'backup', 'demo'],
  ['app.ts'],
  ['runtime'],
  ['cli'],
];
const moduleFloors = [
  ['media', 'events'],
  ['companies', 'settings', 'reasons', 'terms'],
  ['categories', 'ledger', 'regions'],
  ['submissions'],
  ['users', 'predictions', 'datasets'],
  ['checks', 'payouts', 'scores', 'auth', 'lots'],
  ['reviews', 'analytics', 'releases', 'invitations'],
  ['intake', 'queue', 'exports', 'contributors', 'corrections', 'spotChecks'],
  ['contributions', 'deliveries'],
];

/** Forbids each part of `folder` everything in that folder but itself and the rows below it. */
const onlyDownward = (folder, rows, entryPoint = '') =>
  rows.flatMap((row, index) =>
    row.map((name) => ({
      target: `${folder}/${name}`,
      from: folder,
      except: [name, ...rows.slice(0, index).flatMap((lower) => lower.map((part) => part + entryPoint))],
      message: `${name} may import only from the rows below it${entryPoint && ', through their index.ts'} (see eslint.config.js).`,
    })),
  );

export default defineConfig(
  { ignores: ['dist', 'test-results', '.earshot', '.earshot-demo'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.server.json', 'tsconfig.json', 'tests/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    // An unhandled rejection ends the server, so here neither `void` nor a callback may drop a promise.
    files: ['server/**'],
    rules: {
      '@typescript-eslint/no-floating-promises': ['error', { ignoreVoid: false }],
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['{src,server,contract}/**'],
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  { files: ['src/**'], extends: [reactHooks.configs.flat.recommended] },

  // The layers of docs/architecture.md.
  imports(
    ['contract/**'],
    never('^(?!\\.|zod$|date-fns|@date-fns/tz$)|(^|/)(src|server)/', 'Keep the contract pure.'),
  ),
  imports(['src/**'], ...inConsole),
  imports(
    ['src/components/**'],
    ...inConsole,
    never('/(dataProvider|authProvider|resources|pages|layout)/', 'A component knows no subject.'),
  ),
  imports(
    ['src/resources/*/*'],
    ...inConsole,
    otherResource,
    never('/(pages|layout)/', 'Pages use resources.'),
  ),
  imports(
    ['src/pages/*/*'],
    ...inConsole,
    never('^\\.\\./[^./][^/]*/', 'A page never imports another page.'),
  ),
  imports(
    ['src/contribute/**'],
    ...inConsole,
    never(
      '^(@mui/|react-admin$|ra-|zod$|date-fns)|/(components|dataProvider|authProvider|resources|pages|layout)/',
      "The contributor's page takes nothing from the console, so that it stays small.",
    ),
  ),
  imports(['server/**'], ...inServer),
  imports(
    ['server/modules/**'],
    ...inServer,
    never('^fastify$|/http/(?!signing)', 'Only routes know about HTTP.'),
  ),
  imports(
    ['server/modules/**/routes.ts', 'server/modules/*/uploadForm.ts'],
    ...inServer,
    never('/adapters/', 'Routes reach adapters through a service.'),
  ),
  {
    files: ['server/**'],
    rules: {
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            ...onlyDownward('server', serverLayers),
            ...onlyDownward('server/modules', moduleFloors, '/index.ts'),
          ],
        },
      ],
    },
  },
  {
    files: ['server/**'],
    ignores: ['server/config.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Use config.ts.' },
      ],
    },
  },
  {
    files: ['server/modules/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
          message: 'Take the time from the context.',
        },
      ],
    },
  },
);
