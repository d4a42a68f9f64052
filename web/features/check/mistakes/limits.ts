// Apart from the diagnosis, so that the page can hold to them without loading that.
export const mostValues = 1000;

/** Of a pasted text. */
export const limits = { characters: 100_000, lines: mostValues };

export const overLimitsHint = 'Paste one block, with a line or two for each round.';
