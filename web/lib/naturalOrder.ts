/** "2 bits" comes before "16 bits". */
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;
