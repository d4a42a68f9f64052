/** Why the site cannot run here, if it cannot. */
export function obstacle(): string | undefined {
  if (location.protocol === 'file:') {
    return 'Browsers do not run it from a file on disk. Start a web server in its folder, such as "python3 -m http.server --bind 127.0.0.1", or upload the site to any web space.';
  }
  if (self.origin === 'null') {
    return 'It is in a sandbox that keeps it from its own files. Set the frame’s sandbox attribute to "allow-scripts allow-same-origin allow-forms allow-downloads allow-modals allow-popups", or open it in a tab of its own.';
  }
  if (typeof WebAssembly === 'undefined' || typeof Worker === 'undefined') {
    return 'This browser has WebAssembly or web workers switched off, as some security modes do. Allow them for this site, or use another browser.';
  }
  // The newest features in use. Whatever has them also has module workers and WebAssembly SIMD.
  const recent =
    CSS.supports('color', 'light-dark(red, red)') &&
    CSS.supports('zoom', '2') &&
    'popover' in HTMLElement.prototype;
  if (!recent) {
    return 'This browser is too old. Use Chrome or Edge 123, Firefox 126, Safari 17.5, or a later one.';
  }
  return undefined;
}
