import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, transformWithOxc } from 'vite';

const policy = (scriptHash: string): string =>
  [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${scriptHash}'`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** A build step: gives the page its content security policy, and the check of the browser. */
export function guardPage(): Plugin {
  return {
    name: 'roundscope:guard-page',
    apply: 'build',
    async transformIndexHtml(html) {
      const source = readFileSync(new URL('checkBrowser.ts', import.meta.url), 'utf8');
      const { code } = await transformWithOxc(source, 'checkBrowser.ts', { target: 'es2015' });
      const script = minifySync('checkBrowser.js', code, { compress: { target: 'es2015' } }).code;
      const content = policy(createHash('sha256').update(script).digest('base64'));
      const meta = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
      return {
        html: html.replace(/<meta charset.*/, `$&\n    ${meta}`),
        tags: [{ tag: 'script', children: script, injectTo: 'body' }],
      };
    },
  };
}
