/**
 * What a core that takes whole messages is proved on, in a row under one key. The associated data and
 * the text have so many full blocks, and then one of any length from 0 to 15 bytes.
 */
export const provedMessages: { ad?: number; text: number }[] = [{ ad: 1, text: 1 }, { text: 0 }];
