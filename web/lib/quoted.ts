/** A user's text for a message: in quotes, and cut short. */
export const quoted = (text: string): string =>
  `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
