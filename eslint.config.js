import js from '@eslint/js';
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

/** Only backend/index.js, and the start-up of the static site, choose between the backends. */
const CHOOSE_A_BACKEND = ['backend/index.js', 'screens/home/{static_site,damaged_saves}.js'];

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
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**'],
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
  { files: ['web/js/backend/index.js'], rules: importRule('backend') },
  {
    // Tests and benchmarks run in Node, and hand some of their functions to a page.
    ignores: ['web/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
