/** Part of a path, without its %-escapes. One that has a stray % stays as it is. */
export function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
