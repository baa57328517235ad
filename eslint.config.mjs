import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['build', '**/dist', '**/out']),
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: 'error',
      'max-lines-per-function': ['error', { max: 80, skipBlankLines: true }],
      // A ghost's text must stay text, so nothing may parse a string as HTML.
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/], JSXIdentifier[name="dangerouslySetInnerHTML"]',
          message: 'Build elements, and put text in them as text.',
        },
      ],
    },
  },
);
