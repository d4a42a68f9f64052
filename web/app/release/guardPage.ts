import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { bundleScript } from './bundleScript.ts';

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

/** A build step: gives the page its content security policy, and the check that it can start. */
export function guardPage(): Plugin {
  return {
    name: 'roundscope:guard-page',
    apply: 'build',
    async transformIndexHtml(html) {
      const script = await bundleScript(new URL('checkStart.ts', import.meta.url));
      const content = policy(createHash('sha256').update(script).digest('base64'));
      const meta = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
      return {
        html: html.replace(/<meta charset.*/, `$&\n    ${meta}`),
        tags: [{ tag: 'script', children: script, injectTo: 'body' }],
      };
    },
  };
}
