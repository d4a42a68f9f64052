/** UTF-8, or UTF-16 with its mark, as Windows PowerShell's `>` and Notepad write it. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8').decode(bytes);
