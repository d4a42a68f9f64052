/** A mistake in what the user gave. Its message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** What to show of anything that was thrown. */
export const errorText = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
