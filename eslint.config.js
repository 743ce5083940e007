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
const inConsole = [noServer, noIconBarrel];
const sibling = (kind) =>
  never(`^\\.\\./[^./][^/]*/(?!index\\.ts$)`, `Reach another ${kind} through its index.ts.`);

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
    sibling('resource'),
    never('/(pages|layout)/', 'Pages use resources.'),
  ),
  imports(
    ['src/pages/*/*'],
    ...inConsole,
    never('^\\.\\./[^./][^/]*/', 'A page never imports another page.'),
  ),
  imports(['server/**'], noConsole),
  imports(
    ['server/modules/*/*'],
    noConsole,
    sibling('module'),
    never('^fastify$|/http/', 'Only routes know about HTTP.'),
  ),
  imports(
    ['server/modules/*/*{routes,Routes}.ts'],
    noConsole,
    sibling('module'),
    never('/adapters/', 'Routes reach adapters through a service.'),
  ),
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
