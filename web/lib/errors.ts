/** A mistake in what the user gave. Its message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}
