import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';

/** Each of these reads a string as HTML, and names must stay text. */
const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

/** The folders of web/js, each with the others that it may import. */
const MAY_IMPORT = {
  base: [],
  board: ['base'],
  app: ['base'],
  ui: ['base', 'board', 'app'],
  backend: ['base', 'app'],
  screens: ['base', 'board', 'app', 'ui', 'backend'],
};

/** Only backend/index.js, and what looks after this device, choose between the backends. */
const CHOOSE_A_BACKEND = [
  'backend/index.js',
  'backend/rooms.js',
  'backend/analysis.js',
  'screens/later.js',
  'screens/home/{this_device,damaged_saves}.js',
];

const TOO_NEW = 'iOS 15 or Chrome 90 lacks this.';

/** What is newer than the floor, and escapes the other checks. */
const NEWER_SCRIPT = [
  'Literal[regex.pattern=/\\(\\?<[=!]/]',
  'MemberExpression[property.name=/^(requestSubmit|inert|showPopover|checkVisibility)$/]',
  'Identifier[name="requestIdleCallback"]',
  'MemberExpression[object.name="crypto"][property.name="randomUUID"]',
  'MemberExpression[object.name="AbortSignal"][property.name=/^(any|timeout)$/]',
  'ObjectExpression > Property[key.name=/^(translate|rotate|scale)$/]',
];
/** base/polyfills.js provides the first two, and the page does without the others. */
const PROVIDED = [
  'Array.at',
  'Object.hasOwn',
  'BroadcastChannel',
  'navigator.storage',
  'navigator.wakeLock',
];
const NEWER_UNITS = 'Dimension[unit=/^(cq|[dsl]v|r?lh)/]:not(SupportsDeclaration *)';

/** Browsers that lack these lose nothing, or have a fallback. */
const HARMLESS_CSS = {
  allowProperties: [
    'accent-color',
    'appearance',
    'backface-visibility',
    'clip-path',
    'color-scheme',
    'contain',
    'forced-color-adjust',
    'mask-image',
    'outline',
    'scrollbar-width',
    'user-select',
  ],
  allowPropertyValues: { 'overflow-wrap': ['anywhere'] },
  allowSelectors: ['backdrop', 'focus-visible'],
};

/** The floor is iOS 15 and Chrome 90: `browserslist` in package.json, and what all had in 2021. */
const FLOOR = [
  { ...compat.configs['flat/recommended'], files: ['web/**/*.js'] },
  {
    files: ['web/**/*.js'],
    settings: { polyfills: PROVIDED },
    rules: {
      'no-restricted-syntax': [
        'error',
        ...NEWER_SCRIPT.map((selector) => ({ selector, message: TOO_NEW })),
      ],
    },
  },
  {
    files: ['web/old_browser.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: { 'no-var': 'off' },
  },
  {
    files: ['web/**/*.css'],
    plugins: { css },
    language: 'css/css',
    rules: {
      'css/use-baseline': ['error', { available: 2021, ...HARMLESS_CSS }],
      'no-restricted-syntax': ['error', { selector: NEWER_UNITS, message: TOO_NEW }],
    },
  },
];

function importRule(folder, ...hiddenFolders) {
  const forbidden = Object.keys(MAY_IMPORT).filter(
    (other) => other !== folder && !MAY_IMPORT[folder].includes(other),
  );
  const group = [...forbidden, ...hiddenFolders].map((name) => `**/${name}/*`);
  const message = 'That goes against the direction of imports, which eslint.config.js gives.';
  return { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] };
}

export default [
  { ignores: ['build*/'] },
  {
    files: ['**/*.js'],
    rules: {
      ...js.configs.recommended.rules,
      curly: 'error',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': ['error', ...MARKUP_SINKS.map((property) => ({ property }))],
    },
  },
  ...Object.keys(MAY_IMPORT).map((folder) => ({
    files: [`web/js/${folder}/**`],
    ignores: CHOOSE_A_BACKEND.map((file) => `web/js/${file}`),
    rules: importRule(folder, 'local', 'server'),
  })),
  { files: ['web/js/backend/{index,rooms,analysis}.js'], rules: importRule('backend') },
  ...FLOOR,
  {
    // Tests and benchmarks run in Node, and hand some of their functions to a page.
    ignores: ['web/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
