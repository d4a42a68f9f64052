/**
 * Where a file of public/ lies in the built site. Its folder is named after its contents, so a tab
 * that is open during a new release can never get the other release's file.
 */
export function sitePath(publicPath: string): string {
  const [folder = ''] = publicPath.split('/');
  return (import.meta.env.PUBLIC_PREFIXES?.[folder] ?? '') + publicPath;
}
