/** Far above what any small field can use, so that its own, more exact message comes first. */
const mostCharacters = 10_000;

/** Keeps a huge paste or drop out of every field without limits of its own, and so out of the link. */
export function guardInputs(): void {
  addEventListener('beforeinput', (event) => {
    const { target: input, data } = event;
    const isField = input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement;
    if (!isField || input.dataset.limited || !data || data.length <= mostCharacters) return;
    event.preventDefault();
    input.setCustomValidity('Nothing was added: that text is far too long for this field.');
    input.reportValidity();
    // What the field holds is as valid as before, and must not hold up its form.
    for (const next of ['keydown', 'input', 'blur'])
      input.addEventListener(next, () => input.setCustomValidity(''), { once: true });
  });
}
