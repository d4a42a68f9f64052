/** Why the site cannot run here, if it cannot. */
export function obstacle(): string | undefined {
  if (location.protocol === 'file:') {
    return 'Browsers do not run it from a file on disk. Start a web server with "npx roundscope" in its folder, or upload the site to any web space.';
  }
  if (self.origin === 'null') {
    return 'It is in a sandbox that keeps it from its own files. Set the frame’s sandbox attribute to "allow-scripts allow-same-origin allow-forms allow-downloads allow-modals allow-popups", or open it in a tab of its own.';
  }
  if (typeof WebAssembly === 'undefined' || typeof Worker === 'undefined') {
    return 'This browser has WebAssembly or web workers switched off, as some security modes do. Allow them for this site, or use another browser.';
  }
  // Every browser that knows this colour function also has module workers and WebAssembly SIMD.
  if (!CSS.supports('color', 'light-dark(red, red)')) {
    return 'This browser is too old. Use Chrome or Edge 123, Firefox 120, Safari 17.5, or a later one.';
  }
  return undefined;
}
