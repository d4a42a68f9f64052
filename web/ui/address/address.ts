// The view lives behind "#", query and all, so a typed key never reaches a server's log.

export interface Address {
  path: string;
  query: URLSearchParams;
}

/** These say how any view is shown, not what it is. Screens never see them, and cannot drop them. */
const displayNames = ['present', 'embed', 'pane', 'guess', 'click', 'spot', 'hide'] as const;

export type Display = Partial<Record<(typeof displayNames)[number], string>>;

function split(hash: string): [Address, Display] {
  // Course pages and mail programs often leave "&" as its HTML entity.
  const [, path = '', text] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash.replaceAll('&amp;', '&')) ?? [];
  const query = new URLSearchParams();
  const display: Display = {};
  for (const [name, value] of new URLSearchParams(text)) {
    const known = displayNames.find((each) => each === name.toLowerCase());
    if (!known) query.append(name, value);
    else if (!/^(0|false|no|off)$/i.test(value)) display[known] ??= value.trim() || '1';
  }
  return [{ path: `/${path.replace(/\/$/, '')}`, query }, display];
}

export const parseAddress = (hash: string): Address => split(hash)[0];

export const parseDisplay = (hash: string): Display => split(hash)[1];

export const formatAddress = ({ path, query }: Address): string =>
  `#${path}${query.size ? `?${query}` : ''}`;

/** The link to a view, shown in a given way. */
export function displayedLink({ path, query }: Address, display: Display): string {
  const given = Object.entries(display).filter(([, value]) => value);
  return formatAddress({ path, query: new URLSearchParams([...query, ...given]) });
}
