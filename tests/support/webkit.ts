// WebKitGTK on a virtual screen, through its own WebDriver. Playwright's driver needs a patched build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Gives `work` a function that sends a command of the session. */
export async function withWebKit(work) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1366x850x24']);
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
    stdio: 'ignore',
  });

  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(address, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('GET', 'status')).toPass({ timeout: 20_000 });
    const { sessionId } = await send('POST', 'session', { capabilities: {} });
    const command = (path, body) =>
      send(body ? 'POST' : 'GET', `session/${sessionId}/${path}`, body);
    try {
      await command('window/rect', { width: 1366, height: 850 });
      await work(command);
    } finally {
      await send('DELETE', `session/${sessionId}`);
    }
  } finally {
    driver.kill();
    screen.kill();
  }
}
