import type { LaunchOptions } from '@playwright/test';
import which from 'which';

/** The browser in CHROMIUM, or on the PATH, or else the one that Playwright installs. */
export function launchOptions(): LaunchOptions {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome']
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  return { executablePath: process.env.CHROMIUM ?? onPath ?? undefined };
}
